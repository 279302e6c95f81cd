"""Faults in a request, a reply or a payload, by GitHub's OpenAPI descriptions."""

import json
import re

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.jsonschema import DRAFT202012

# GitHub's guides say that any operation may answer so, and its description lists them only here and there:
# a renamed repository, bad credentials, a missing permission, something out of sight, and something deleted.
_UNIVERSAL_STATUSES = {301, 307, 401, 403, 404, 410}


def _as_json_schema(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a type, and GitHub's `oneOf` alternatives overlap."""
    if isinstance(node.get("oneOf"), list):
        node["anyOf"] = node.pop("oneOf")
    if node.get("nullable") is True:
        return {"if": {"type": "null"}, "else": node}
    return node


class Description:
    def __init__(self, file):
        self._root = json.loads(file.read_bytes(), object_hook=_as_json_schema)
        self._resolver = Registry().resolver_with_root(DRAFT202012.create_resource(self._root))
        self._validator = Draft202012Validator(self._root)

    def exchange_faults(self, record):
        operation = self._operation(record["method"], record["path"])
        if operation is None:
            yield "GitHub has no such operation"
            return
        if not record["version"]:
            yield "the request names no API version"
        yield from self._query_faults(operation, record["query"])
        yield from self._body_faults(operation, record["body"])
        if record["status"]:
            yield from self._reply_faults(operation, record["status"], record["reply"])

    def delivery_faults(self, record):
        name = "-".join(filter(None, (record["event"], record["payload"].get("action")))).replace("_", "-")
        if name not in self._root["webhooks"]:
            yield "GitHub has no such event"
        else:
            schema = self._schema(self._root["webhooks"][name]["post"]["requestBody"])
            yield from self._faults("payload", schema, record["payload"])

    def _operation(self, method, path):
        """Of the templates that fit, the one with the fewest parameters."""
        fitting = (
            template
            for template, operations in self._root["paths"].items()
            if method.lower() in operations
            and re.fullmatch(re.sub(r"\{.*?\}", "[^/]+", template.replace("{path}", ".+")), path)
        )
        template = min(fitting, key=lambda each: each.count("{"), default=None)
        return template and self._root["paths"][template][method.lower()]

    def _query_faults(self, operation, query):
        parameters = map(self._resolved, operation.get("parameters", ()))
        known = {each["name"]: each for each in parameters if each["in"] == "query"}
        yield from (
            f"query: {name} is missing" for name in known.keys() - query if known[name].get("required")
        )
        for name, text in query.items():
            if name in known:
                schema = self._resolved(known[name]["schema"])
                value = json.loads(text) if schema.get("type") in ("integer", "boolean") else text
                yield from self._faults(f"query {name}", schema, value)
            elif name != "after":  # the cursor in the fake's Link header, which a client only repeats
                yield f"query: {name} is not a parameter"

    def _body_faults(self, operation, body):
        described = operation.get("requestBody")
        if body is None:
            yield from ["the request lacks its body"] if described and described.get("required") else []
        elif described is None:
            yield "the operation takes no body"
        else:
            schema = self._schema(described)
            yield from self._faults("body", schema, body)
            known = {
                name for each in (schema, *schema.get("anyOf", ())) for name in each.get("properties", ())
            }
            yield from (f"body: {name} is not a field" for name in body.keys() - known)

    def _reply_faults(self, operation, status, body):
        described = operation["responses"].get(str(status))
        if described is None and status not in _UNIVERSAL_STATUSES:
            yield f"status {status} is not described"
        elif schema := described and self._schema(described):
            yield from self._faults("reply", schema, body)
        elif status >= 400:
            yield from self._faults("reply", {"$ref": "#/components/schemas/basic-error"}, body)
        elif body is not None and status < 300:
            yield "the reply has a body, where none is described"

    def _resolved(self, node):
        return self._resolver.lookup(node["$ref"]).contents if "$ref" in node else node

    def _schema(self, holder):
        return self._resolved(holder).get("content", {}).get("application/json", {}).get("schema")

    def _faults(self, part, schema, value):
        for error in self._validator.evolve(schema=schema).iter_errors(value):
            error = best_match([error])
            yield f"{part}{re.sub(r'[0-9]+', '', error.json_path[1:])}: {error.message[-120:]}"
