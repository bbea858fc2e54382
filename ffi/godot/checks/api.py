"""What GDScript can reach: the classes of the engine and of the add-on."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from xml.etree import ElementTree

GLOBALS = "@GlobalScope"

# GDScript's own names, which the engine's API file leaves out.
LANGUAGE_FUNCTIONS = {"assert": "void", "len": "int", "load": "Resource", "range": "Array"}
LANGUAGE_CONSTANTS = ("INF", "NAN", "PI", "TAU")

RUST_TYPES = {
    "()": "void",
    "i64": "int",
    "f64": "float",
    "GString": "String",
    "Text": "String",
    "Options": "Dictionary",
    "OptionalVariant": "Variant",
}


@dataclass
class Member:
    kind: Literal["method", "signal", "property", "constant"]
    type: str
    params: list[str] = field(default_factory=list)
    optional: int = 0
    vararg: bool = False
    static: bool = False
    read_only: bool = False
    doc: str = ""


@dataclass
class Class:
    base: str | None
    members: dict[str, Member] = field(default_factory=dict)
    instantiable: bool = True
    doc: str = ""


class Api(dict[str, Class]):
    def lineage(self, name: str) -> list[str]:
        """A class and its ancestors. `Array[int]` counts as `Array`."""
        name = name.partition("[")[0]
        if name not in self:
            return []
        return [name, *self.lineage(self[name].base or "")]

    def find(self, owner: str, name: str) -> Member | None:
        found = (self[ancestor].members.get(name) for ancestor in self.lineage(owner))
        return next(filter(None, found), None)


def engine_type(name: str) -> str:
    kind, _, inner = name.partition("::")
    if kind == "typedarray":
        return f"Array[{inner}]"
    return "int" if inner else name.partition(",")[0]


def engine_class(entry: dict[str, Any]) -> Class:
    members = {}
    for kind, key in (("method", "methods"), ("signal", "signals")):
        for item in entry.get(key, []):
            args = item.get("arguments", [])
            result = item.get("return_type") or item.get("return_value", {}).get("type", "void")
            members[item["name"]] = Member(
                "method" if kind == "method" else "signal",
                engine_type(result),
                [engine_type(arg["type"]) for arg in args],
                optional=sum("default_value" in arg for arg in args),
                vararg=item.get("is_vararg", False),
                static=item.get("is_static", False),
            )
    for item in entry.get("properties", []) + entry.get("members", []):
        members[item["name"]] = Member("property", engine_type(item["type"]))
    values = [value for enum in entry.get("enums", []) for value in enum["values"]]
    for item in entry.get("constants", []) + values:
        members[item["name"]] = Member("constant", item.get("type", "int"))
    return Class(entry.get("inherits"), members, entry.get("is_instantiable", True))


def engine_api(path: Path) -> Api:
    """Reads Godot's `extension_api.json`."""
    dump = json.loads(path.read_text(encoding="utf-8"))
    entries = dump["builtin_classes"] + dump["classes"]
    api = Api({entry["name"]: engine_class(entry) for entry in entries})
    scope = engine_class({"methods": dump["utility_functions"], "enums": dump["global_enums"]})
    for name, result in LANGUAGE_FUNCTIONS.items():
        scope.members[name] = Member("method", result, vararg=True)
    for name in LANGUAGE_CONSTANTS:
        scope.members[name] = Member("constant", "float")
    for singleton in dump["singletons"]:
        scope.members[singleton["name"]] = Member("constant", singleton["type"])
    api[GLOBALS] = scope
    api["Object"].members["free"] = Member("method", "void")
    return api


def addon_type(rust: str, owner: str) -> str:
    rust = rust.replace(" ", "")
    if wrapped := re.fullmatch(r"(Option|Gd|PhantomVar|Array)<(.*)>", rust):
        inner = addon_type(wrapped[2], owner)
        return f"Array[{inner}]" if wrapped[1] == "Array" else inner
    return owner if rust == "Self" else RUST_TYPES.get(rust, rust)


def addon_api(class_docs: str, source: str) -> Api:
    """Reads the class reference that the library gives to Godot.

    That leaves out defaults, receivers and setters, so these come from the Rust source.
    """
    signatures = dict(re.findall(r"#\[func\b.*\]\s+(?:pub )?fn (\w+)\(([^{]*)\{", source))
    constructible = re.findall(r"#\[class\((?!no_init).*\]\s+pub struct (\w+)", source)
    api = Api()
    for element in ElementTree.fromstring(class_docs):
        owner = element.attrib["name"]
        instantiable = owner in constructible
        doc = element.findtext("brief_description", "") + element.findtext("description", "")
        api[owner] = Class(element.attrib["inherits"], instantiable=instantiable, doc=doc)
        for item in element.iterfind("*/*[@name]"):
            name = item.attrib["name"]
            params = [addon_type(p.attrib["type"], owner) for p in item.iter("param")]
            if item.tag == "method":
                signature = signatures[name]
                result = addon_type(item.findall("return")[0].attrib["type"], owner)
                member = Member("method", result, params, optional=signature.count("#[opt("))
                member.static = not re.match(r"\s*(&self|&mut self|this:)", signature)
            elif item.tag == "signal":
                member = Member("signal", "void", params)
            elif item.tag == "member":
                member = Member("property", addon_type(item.attrib["type"], owner))
                member.read_only = not instantiable
            else:
                member = Member("constant", "int")
            member.doc = "".join(item.itertext())
            api[owner].members[name] = member
    return api
