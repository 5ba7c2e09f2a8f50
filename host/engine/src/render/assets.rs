use super::{gpu::Gpu, instance_buffer::InstanceBuffer, materials::Materials, meshes::Meshes, models::Models};
use cabinet_sdk::wire::{Batch, Uploads};

/// What one runner has sent for its scenes.
pub(super) struct Assets {
    pub meshes: Meshes,
    pub models: Models,
    pub scenery_batches: Vec<Batch>,
    /// The instances of meshes. Those of models are chosen anew for each view.
    pub scenery: InstanceBuffer,
    pub moving: InstanceBuffer,
    /// What was drawn of the scenery and kept is out of date.
    pub new_scenery: bool,
}

impl Assets {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            meshes: Meshes::default(),
            models: Models::default(),
            scenery_batches: Vec::new(),
            scenery: InstanceBuffer::new(gpu),
            moving: InstanceBuffer::new(gpu),
            new_scenery: true,
        }
    }

    pub fn receive(&mut self, gpu: &Gpu, materials: &Materials, uploads: &mut Uploads) {
        let is_new = |batch: &Batch| {
            uploads.meshes.iter().any(|mesh| mesh.id == batch.mesh)
                || uploads.models.iter().any(|model| model.id == batch.mesh)
        };
        let changes_scenery = uploads.scenery.is_some() || self.scenery_batches.iter().any(is_new);
        // An id names a mesh or a model, never both.
        for mesh in uploads.meshes.drain(..) {
            self.models.remove(mesh.id);
            self.meshes.insert(gpu, mesh);
        }
        for model in uploads.models.drain(..) {
            self.meshes.remove(model.id);
            self.models.insert(gpu, materials, model);
        }
        if changes_scenery {
            if let Some(batches) = uploads.scenery.take() {
                self.scenery_batches = batches;
            }
            self.scenery.fill(gpu, &self.scenery_batches, &self.meshes);
            self.new_scenery = true;
        }
    }

    pub fn into_uploads(self) -> Uploads {
        let mut uploads = Uploads::default();
        (uploads.meshes, uploads.models) = (self.meshes.into_uploads(), self.models.into_uploads());
        uploads.scenery = Some(self.scenery_batches);
        uploads
    }
}
