"""Writes a Rust module that uses every public item of a release, and compiles while they all work.

    python3 tests/tools/record_rust_api.py CHECKOUT_OF_THE_RELEASE > tests/tests/released/NAME.rs

It reads rustdoc's JSON, as Rust 1.95 writes it. Whatever it has no rule for stops it.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any

CRATES = ["rules", "records", "engine", "play"]
JSON_FORMAT = 57
# No caller can name these, or has a reason to.
SKIPPED_TRAITS = {"Drop", "Freeze", "StructuralPartialEq", "UnsafeUnpin"}


def only(tagged: Json) -> tuple[str, Json]:
    """The tag and the content of one of rustdoc's enums."""
    if isinstance(tagged, str):
        return tagged, None
    [(tag, content)] = tagged.items()
    return tag, content


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


class Crate:
    """One crate's JSON. `names` has the public path of each item of the crates read so far."""

    def __init__(self, short_name: str, document: Json, names: dict[str, str]) -> None:
        if document["format_version"] != JSON_FORMAT:
            sys.exit(f"rustdoc wrote format {document['format_version']}, not {JSON_FORMAT}")
        self.document, self.names = document, names
        self.exports = list(self.exports_of(self.item(document["root"]), short_name))
        names.update({self.origin(item["id"]): path for path, item in self.exports})

    def item(self, number: int) -> Json:
        return self.document["index"][str(number)]

    def origin(self, number: int) -> str:
        return "::".join(self.document["paths"][str(number)]["path"])

    def exports_of(self, module: Json, path: str) -> Iterator[tuple[str, Json]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                name, item = use["name"], self.item(use["id"])
            if "module" in item["inner"]:
                yield from self.exports_of(item, f"{path}::{name}")
            else:
                yield f"{path}::{name}", item

    def name(self, number: int) -> str:
        origin = self.origin(number)
        crate, module, *_ = origin.split("::")
        last = origin.rpartition("::")[2]
        if crate.startswith("xiangqi_"):
            return self.names[origin]
        if crate not in ("core", "alloc", "std"):
            return f"{crate}::{last}"
        return f"std::{'sync::atomic' if '::atomic::' in origin else module}::{last}"


class Printer:
    """Prints types, with `Self` and the elided lifetime spelled out where they are given."""

    def __init__(self, crate: Crate, owner: str = "Self", elided: str = "'_") -> None:
        self.crate, self.owner, self.elided = crate, owner, elided

    def type(self, tagged: Json) -> str:
        match only(tagged):
            case "primitive" | "generic", name:
                return self.owner if name == "Self" else str(name)
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", it:
                lifetime = f"{self.lifetime(it['lifetime'])} ".removeprefix("'_ ")
                target = self.type(it["type"])
                return f"&{lifetime}{'mut ' * it['is_mutable']}{target}"
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))}{',' * (len(parts) == 1)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", it:
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", it:
                return f"dyn {' + '.join(self.path(one['trait']) for one in it['traits'])}"
        raise NotImplementedError(tagged)

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in (None, "'_") else str(name)

    def path(self, path: Json, associated: Iterable[str] = ()) -> str:
        name = self.crate.name(path["id"])
        kind, it = only(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            inner = Printer(self.crate, self.owner)
            return f"{name}({', '.join(map(inner.type, it['inputs']))}){inner.result(it)}"
        equalities = [
            f"{one['name']} = {self.argument(one['binding']['equality'])}"
            for one in it["constraints"]
        ]
        return name + angled([*map(self.argument, it["args"]), *equalities, *associated])

    def argument(self, tagged: Json) -> str:
        match only(tagged):
            case "lifetime", name:
                return self.lifetime(name)
            case "const", constant:
                return str(constant["expr"])
            case "type", it:
                return self.type(it)
        raise NotImplementedError(tagged)

    def bound(self, tagged: Json) -> str:
        match only(tagged):
            case "trait_bound", it:
                return str("?" * (it["modifier"] == "maybe") + self.path(it["trait"]))
            case "outlives", name:
                return self.lifetime(name)
            case "use", captures:
                names = (only(capture)[1] for capture in captures)
                return f"use<{', '.join(map(self.lifetime, names))}>"
        raise NotImplementedError(tagged)

    def bounds(self, bounds: Json) -> str:
        return " + ".join(map(self.bound, bounds))

    def result(self, signature: Json) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def generics(self, *scopes: Json) -> tuple[list[str], str]:
        """The parameters of nested scopes, and their `where` clause."""
        parameters, clauses = [], []
        for scope in scopes:
            for parameter in scope["params"]:
                _, it = only(parameter["kind"])
                if not it.get("is_synthetic"):
                    parameters.append(parameter["name"])
                    if it.get("bounds"):
                        clauses.append(f"{parameter['name']}: {self.bounds(it['bounds'])}")
            for predicate in scope["where_predicates"]:
                it = predicate["bound_predicate"]
                clauses.append(f"{self.type(it['type'])}: {self.bounds(it['bounds'])}")
        return parameters, f" where {', '.join(clauses)}" if clauses else ""


class Uses:
    """The lines that use one exported item, each of them a function or a constant."""

    def __init__(self, crate: Crate, path: str, item: Json) -> None:
        self.crate, self.path, self.item = crate, path, item
        self.kind, self.content = only(item["inner"])
        self.plain = Printer(crate)
        scopes = [self.content["generics"]] if "generics" in self.content else []
        self.parameters = angled(self.plain.generics(*scopes)[0])
        self.type = path + self.parameters

    def lines(self) -> Iterator[str]:
        match self.kind:
            case "function":
                yield self.call(self.item, self.path)
            case "constant":
                yield f"const _: {self.plain.type(self.content['type'])} = {self.path};"
            case "type_alias":
                meaning = self.plain.type(self.content["type"])
                yield f"fn alias(it: *mut {self.path}) -> *mut {meaning} {{ it }}"
            case "struct":
                yield from self.shape("it", self.path, self.item)
                yield from self.implementations()
            case "enum":
                yield from self.variants()
                yield from self.implementations()
            case "trait":
                yield from self.trait()
            case _:
                raise NotImplementedError(self.kind)

    def call(self, function: Json, path: str, owner: str = "Self", *scopes: Json) -> str:
        it = function["inner"]["function"]
        printer = Printer(self.crate, owner)
        parameters, clause = printer.generics(*scopes, it["generics"])
        types = [printer.type(kind) for _, kind in it["sig"]["inputs"]]
        result = printer.result(it["sig"])
        if types and it["sig"]["inputs"][0][0] == "self" and types[0].startswith("&"):
            borrowing = Printer(self.crate, owner, "'s").result(it["sig"])
            if borrowing != result:
                parameters.insert(0, "'s")
                types[0], result = f"&'s {types[0][1:]}", borrowing
        names = [f"a{number}" for number in range(len(types))]
        inputs = ", ".join(f"{name}: {kind}" for name, kind in zip(names, types, strict=True))
        head = f"{'const ' * it['header']['is_const']}fn call_{function['name']}"
        body = f"{path}({', '.join(names)})"
        return f"{head}{angled(parameters)}({inputs}){result}{clause} {{ {body} }}"

    def shape(self, label: str, path: str, item: Json) -> Iterator[str]:
        """Reads each field of a struct or a variant, and builds it if a caller can."""
        kind, it = only(only(item["inner"])[1]["kind"])
        numbers = it["fields"] if isinstance(it, dict) else it or []
        fields = {
            field["name"]: self.plain.type(field["inner"]["struct_field"])
            for field in (self.crate.item(number) for number in numbers if number is not None)
        }
        # A pointer, unlike a reference, is not coerced through `Deref`.
        for name, field in fields.items():
            head = f"fn get_{label}_{name}{self.parameters}(it: &{self.type}) -> *const {field}"
            arms = f"{path} {{ {name}: field, .. }} => std::ptr::from_ref(field), _ => panic!()"
            yield f"{head} {{ match it {{ {arms} }} }}"
        is_private = None in numbers or (isinstance(it, dict) and it["has_stripped_fields"])
        if is_private or "non_exhaustive" in item["attrs"]:
            if "variant" in item["inner"]:
                yield f"fn is_{label}(it: &{self.type}) -> bool {{ matches!(it, {path} {{ .. }}) }}"
            return
        inputs = ", ".join(f"a_{name}: {field}" for name, field in fields.items())
        if kind == "tuple":
            path += f"({', '.join(f'a_{name}' for name in fields)})"
        elif it is not None:
            path += f" {{ {', '.join(f'{name}: a_{name}' for name in fields)} }}"
        yield f"fn make_{label}{self.parameters}({inputs}) -> {self.type} {{ {path} }}"

    def variants(self) -> Iterator[str]:
        variants = [self.crate.item(number) for number in self.content["variants"]]
        paths = [f"{self.path}::{variant['name']}" for variant in variants]
        for path, variant in zip(paths, variants, strict=True):
            yield from self.shape(variant["name"], path, variant)
        if "non_exhaustive" not in self.item["attrs"]:
            arms = " | ".join(f"{path} {{ .. }}" for path in paths)
            yield f"fn is_closed{self.parameters}(it: {self.type}) {{ match it {{ {arms} => () }} }}"
        if all(variant["inner"]["variant"]["kind"] == "plain" for variant in variants):
            number = -1
            for path, variant in zip(paths, variants, strict=True):
                stated = variant["inner"]["variant"]["discriminant"]
                number = int(stated["value"]) if stated else number + 1
                yield f"const _: () = assert!({path} as isize == {number});"

    def implementations(self) -> Iterator[str]:
        traits: dict[tuple[str, str, str], list[str]] = {}
        for number in self.content["impls"]:
            it = self.crate.item(number)["inner"]["impl"]
            if it["blanket_impl"] or it["is_negative"]:
                continue
            owner = self.plain.type(it["for"])
            printer = Printer(self.crate, owner)
            if not it["trait"]:
                for member in map(self.crate.item, it["items"]):
                    path = f"<{owner}>::{member['name']}"
                    if constant := member["inner"].get("assoc_const"):
                        yield f"const _: {printer.type(constant['type'])} = {path};"
                    else:
                        yield self.call(member, path, owner, it["generics"])
            elif it["trait"]["path"] not in SKIPPED_TRAITS:
                associated = [
                    f"{member['name']} = {printer.type(member['inner']['assoc_type']['type'])}"
                    for member in map(self.crate.item, it["items"])
                    if "assoc_type" in member["inner"]
                ]
                parameters, clause = printer.generics(it["generics"])
                group = traits.setdefault((angled(parameters), owner, clause), [])
                group.append(Printer(self.crate, owner, "'static").path(it["trait"], associated))
        for number, ((generics, owner, clause), bounds) in enumerate(traits.items()):
            head = f"fn traits_{number}{generics}(it: {owner})"
            yield f"{head} -> impl {' + '.join(bounds)}{clause} {{ it }}"

    def trait(self) -> Iterator[str]:
        """Calls each method, and implements the trait with all of them and with the fewest."""
        methods = [self.crate.item(number) for number in self.content["items"]]
        if not self.content["is_dyn_compatible"]:
            raise NotImplementedError(self.path)
        for method in methods:
            yield self.call(method, f"{self.path}::{method['name']}", f"(dyn {self.path})")
        supertraits = self.plain.bounds(self.content["bounds"]) or "Sized"
        yield f"fn supertraits(it: impl {self.path}) -> impl {supertraits} {{ it }}"
        required = [method for method in methods if not method["inner"]["function"]["has_body"]]
        for name, chosen in (("Least", required), ("Most", methods)):
            yield f"struct {name}<T>(T);"
            yield f"impl<T: {supertraits}> {self.path} for {name}<T> {{"
            for method in chosen:
                signature = method["inner"]["function"]["sig"]
                inputs = ", ".join(f"{n}: {self.plain.type(t)}" for n, t in signature["inputs"])
                result = self.plain.result(signature)
                yield f"    fn {method['name']}({inputs}){result} {{ panic!() }}"
            yield "}"


def documents(checkout: Path) -> Iterator[tuple[str, Json]]:
    with tempfile.TemporaryDirectory() as scratch:
        target = Path(os.environ.get("CARGO_TARGET_DIR", scratch))
        flags = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Zunstable-options --output-format=json"}
        packages = [f"--package=xiangqi-{name}" for name in CRATES]
        command = ["cargo", "doc", "--no-deps", f"--target-dir={target}", *packages]
        subprocess.run(command, cwd=checkout, env=os.environ | flags, check=True)
        for name in CRATES:
            yield name, json.loads((target / f"doc/xiangqi_{name}.json").read_bytes())


def main() -> None:
    names: dict[str, str] = {}
    print("//! Written by `tests/tools/record_rust_api.py`. Never edit it: an error here")
    print("//! means that a program written for the release no longer compiles.\n")
    print("#![allow(unused, deprecated, non_snake_case, clippy::all)]")
    for name, document in documents(Path(sys.argv[1])):
        crate = Crate(f"xiangqi_{name}", document, names)
        for path, item in crate.exports:
            print(f"\nmod {path.removeprefix('xiangqi_').replace('::', '_')} {{")
            for line in Uses(crate, path, item).lines():
                print(f"    {line}")
            print("}")


if __name__ == "__main__":
    main()
