//! From a plan to the first frame: loading, the save, and the questions that these can raise.

use super::playback::Player;
use super::supervisor::Supervisor;
use super::{Entry, Notice, Order, Phase};
use crate::driver::{self, Job, Scribe};
use crate::link::Runner;
use crate::recording::{self, Label};
use crate::saves::{Damage, Vault};
use crate::{Failure, Save};
use cabinet_registry::FileError;
use cabinet_sdk::wire::Change;

impl Supervisor {
    /// False if the session was closed meanwhile.
    pub fn open(&mut self) -> Result<bool, Failure> {
        let entry = std::mem::replace(&mut self.driver.plan.entry, Entry::Title);
        if let Entry::Replay(recording) = entry {
            self.driver.watching = true;
            let Some(runner) = self.load(|this, runner, _| Ok(this.driver.seat(runner)?))? else { return Ok(false) };
            self.driver.install(runner)?;
            self.player = Some(Player::replay(&mut self.driver, recording.chapters)?);
            self.state.phase = Phase::Playing;
            return Ok(true);
        }

        let (home, game) = (self.driver.plan.home.clone(), self.driver.plan.lineup.game().id().to_owned());
        let (vault, mut save, damage) = Vault::open(&home, &game)?;
        for Damage { error, kept } in damage {
            tracing::warn!(plugin = game, "{error}");
            self.shared.notify(Notice::SaveDamaged { error, kept });
        }
        if matches!(entry, Entry::New(_)) && save.run.take().is_some() {
            vault.make_way()?;
        }
        let runner = self.load(|this, runner, drop_run| {
            if drop_run && save.run.take().is_some() {
                vault.put_aside()?;
            }
            this.settle_save(runner, &vault, &mut save)
        });
        let Some(runner) = runner? else { return Ok(false) };

        let shared = self.shared.clone();
        let complain = move |error| shared.notify(Notice::CannotSave(error));
        self.driver.scribe = Scribe::for_home(vault, recording::folder(&home, &game), complain);
        self.driver.scribe.send(Job::Resume(Label::now(&game, None), save));
        self.driver.install(runner)?;
        self.state.phase = Phase::Playing;
        match self.enter(&entry) {
            Err(fault @ Failure::Fault(_)) => self.stumble(fault),
            Err(failure) => self.state.phase = Phase::Failed(failure.to_string()),
            Ok(()) => {}
        }
        Ok(true)
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Failure> {
        match entry {
            Entry::New(seed) => {
                self.driver.start(*seed)?;
                let script = std::mem::take(&mut self.driver.plan.script);
                let stop =
                    self.driver.play(&script, |answer| self.shared.notify(Notice::Console(Ok(answer.to_owned()))))?;
                stop.inspect(|line| self.leave_by(line));
                Ok(())
            }
            Entry::Continue if self.driver.status().playing => self.driver.announce(Some(Change::Entered)),
            _ => Ok(()),
        }
    }

    /// Loads the lineup, and has `prepare` see to the runner. After a fault in either, it asks the player how to go on,
    /// and tells `prepare` if that is without the saved run.
    fn load(
        &mut self,
        mut prepare: impl FnMut(&mut Self, &mut Runner, bool) -> Result<(), Interruption>,
    ) -> Result<Option<Runner>, Failure> {
        let mut drop_run = false;
        loop {
            self.state.phase = Phase::Loading;
            let loaded = driver::load(&self.driver.plan, |rejection| {
                self.shared.notify(Notice::ModOff { id: rejection.plugin.clone(), reason: rejection.to_string() });
                true
            });
            let prepared =
                loaded.map_err(Interruption::from).and_then(|mut it| prepare(self, &mut it, drop_run).map(|()| it));
            let fault = match prepared {
                Ok(runner) => return Ok(Some(runner)),
                Err(Interruption::Closed) => return Ok(None),
                Err(Interruption::Failed(Failure::Fault(fault))) => fault,
                Err(Interruption::Failed(failure)) => return Err(failure),
            };
            let culprit = fault.plugin.clone();
            let is_mod = culprit != self.driver.plan.lineup.game().id();
            self.stumble(fault.into());
            let fits = |order: &Order| match order {
                Order::DropMod => is_mod,
                Order::DropRun => !is_mod,
                order => matches!(order, Order::Resume),
            };
            match self.await_order(fits) {
                Ok(Order::DropRun) => drop_run = true,
                Ok(Order::DropMod) => self.driver.plan.lineup = self.driver.plan.lineup.without(&culprit),
                Ok(_) => {}
                Err(_) => return Ok(None),
            }
        }
    }

    /// Decides which save to open under the mods that were loaded, and seats the runner in it.
    fn settle_save(&mut self, runner: &mut Runner, vault: &Vault, save: &mut Save) -> Result<(), Interruption> {
        let loaded = &runner.build().fingerprints;
        let missing = save.missing_from(loaded);
        if !missing.is_empty() {
            self.state.phase = Phase::MissingMods(missing);
            self.await_order(|order| matches!(order, Order::Proceed))?;
            vault.keep()?;
        } else if let Some(kept) = vault.kept().filter(|kept| kept.missing_from(loaded).is_empty()) {
            self.state.phase = Phase::KeptSave(kept.summary.clone());
            if let Order::RestoreKept =
                self.await_order(|order| matches!(order, Order::Proceed | Order::RestoreKept))?
            {
                vault.put_aside()?;
                save.restore_run(kept);
            }
            vault.dismiss_kept()?;
        }
        self.state.phase = Phase::Loading;

        // The profile alone first: without that the game must not open, or it would be overwritten.
        self.driver.take_up(&Save { run: None, ..save.clone() });
        self.driver.seat(runner).map_err(|failure| match failure {
            Failure::Refused(why) => {
                FileError::new(vault.path(), format!("the game cannot read it: {why}"), "Update the game.").into()
            }
            other => other,
        })?;
        self.driver.take_up(save);
        match self.driver.seat(runner) {
            Err(Failure::Refused(cause)) => {
                self.shared.notify(Notice::RunUnreadable { cause, kept: vault.put_aside()? });
                save.run = None;
                self.driver.take_up(save);
                Ok(self.driver.seat(runner)?)
            }
            seated => Ok(seated?),
        }
    }

    fn await_order(&mut self, fits: impl Fn(&Order) -> bool) -> Result<Order, Interruption> {
        loop {
            match self.next_order().ok_or(Interruption::Closed)? {
                order if fits(&order) => return Ok(order),
                _ => {}
            }
        }
    }
}

enum Interruption {
    Closed,
    Failed(Failure),
}

impl<F: Into<Failure>> From<F> for Interruption {
    fn from(failure: F) -> Self {
        Self::Failed(failure.into())
    }
}
