from textwrap import dedent, indent

from cmp.adopt import adopt
from cmp.limits import Limits
from cmp.yamlio.read import read_documents


def application(spec):
    head = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: shop\nspec:\n"
    return head + indent(dedent(spec).lstrip("\n"), "  ")


def with_source(fields):
    return application("source:\n  path: app\n" + indent(dedent(fields).lstrip("\n"), "  "))


def application_set(fields, more=""):
    head, spec = with_source(fields).replace("Application", "ApplicationSet").split("spec:\n", 1)
    return f"{head}spec:\n  template:\n    spec:\n{indent(spec, '    ')}{indent(more, '  ')}"


def rewrite(text, undo=False):
    return adopt(text.encode(), "app.yaml", undo=undo, limits=Limits())


def value(text):
    [document] = read_documents(text.encode(), "", Limits())
    return document.value
