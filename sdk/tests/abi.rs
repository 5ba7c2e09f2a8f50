//! Holds the binary contract to `abi.txt`, which only ever gains lines.

#![cfg(target_pointer_width = "64")]

use abi_stable::std_types::UTypeId;
use abi_stable::type_layout::{TLData, TLField, TLFunction, TypeLayout};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

/// One line for each type of this SDK that can cross, and for each of its fields.
fn describe(layout: &'static TypeLayout, seen: &mut HashSet<UTypeId>, lines: &mut BTreeSet<String>) {
    let name = layout.full_type().to_string();
    if !seen.insert(layout.get_utypeid()) {
        return;
    }
    let fields: Vec<TLField> = layout.get_fields().into_iter().flatten().collect();
    if layout.package() == "cabinet-sdk" {
        let (size, alignment) = (layout.size(), layout.alignment());
        lines.insert(match layout.data() {
            TLData::PrefixType(table) => {
                format!("{name}: table, first released with {} fields", table.first_suffix_field)
            }
            TLData::Enum(it) => format!("{name}: enum of {size} bytes, {}", it.variant_names),
            _ => format!("{name}: {} fields in {size} bytes, aligned to {alignment}", fields.len()),
        });
        lines.extend(
            fields.iter().enumerate().map(|(index, it)| format!("{name}.{index:02} {}: {}", it.name(), type_of(it))),
        );
    }
    for field in fields.into_iter().chain(layout.phantom_fields()) {
        let signatures = field.function_range().into_iter().flat_map(|function| signature(&function));
        signatures.chain([field.layout()]).for_each(|layout| describe(layout, seen, lines));
    }
}

/// A layout's own name leaves out its type arguments, so those of a container are taken from what it holds.
fn name_of(layout: &'static TypeLayout) -> String {
    fn held(layout: &'static TypeLayout) -> Vec<String> {
        let fields = layout.get_fields().into_iter().flatten().chain(layout.phantom_fields());
        let fields = fields.filter(|it| !["vtable", "length", "capacity"].contains(&it.name()));
        fields.map(|it| name_of(it.layout())).collect()
    }
    match (layout.package() == "cabinet-sdk", layout.name()) {
        (false, "OpaqueField") => format!("{} bytes", layout.size()),
        (false, "RVec" | "RSlice" | "RSliceMut") => format!("{}<{}>", layout.name(), held(layout)[0]),
        (false, name) if !held(layout).is_empty() => format!("{name}<{}>", held(layout).join(", ")),
        (_, name) => name.to_owned(),
    }
}

/// The types of a function's parameters, and then of its result.
fn signature(function: &TLFunction) -> Vec<&'static TypeLayout> {
    let result = function.return_type_layout().map_or(<() as abi_stable::StableAbi>::LAYOUT, |layout| layout());
    function.param_type_layouts.iter().map(|layout| layout()).chain([result]).collect()
}

/// With no names of parameters, which are not part of the contract.
fn type_of(field: &TLField) -> String {
    let signatures = field.function_range().into_iter().map(|function| {
        let mut types: Vec<String> = signature(&function).into_iter().map(name_of).collect();
        let result = types.pop().unwrap();
        format!("fn({}) -> {result}", types.join(", "))
    });
    let signatures: Vec<String> = signatures.collect();
    let own = name_of(field.layout());
    match signatures.first() {
        Some(signature) if field.is_function() => signature.clone(),
        Some(signature) => format!("{own} of {signature}"),
        None => own,
    }
}

#[test]
fn the_abi_only_grows_and_its_description_is_complete() {
    let mut now = BTreeSet::new();
    describe(cabinet_sdk::host::own_layout(), &mut HashSet::new(), &mut now);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("abi.txt");
    let committed: BTreeSet<String> = std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();

    let broken: Vec<_> = committed.difference(&now).collect();
    assert!(broken.is_empty(), "these are promised, and only appending is allowed: {broken:#?}");
    if std::env::var_os("CABINET_GROW_ABI").is_some() {
        return std::fs::write(path, now.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let new: Vec<_> = now.difference(&committed).collect();
    assert!(new.is_empty(), "raise the SDK's minor version, and run this with CABINET_GROW_ABI=1 to add: {new:#?}");
}
