"""Makes a sheet fillable. Typst writes no form fields, so `typst/fields.typ` marks each with a link."""

from collections import Counter

import pikepdf
from pikepdf import Array, Dictionary, Name

from rulebook.outputs.print.placing import opened, saved

_SCHEME = "rulebook-field:"
_TYPE = "/Helv 0 Tf 0 g"
"""Black, and of size 0, which means as large as fits."""
_PRINTED = 4
"""The flag of an annotation that shows on paper."""


def fillable(content: bytes) -> bytes:
    """The PDF with a field to type in, or a box to tick, in place of each such link."""
    pdf = opened(content)
    fields, named = [], Counter[str]()
    for page in pdf.pages:
        for link in list(page.get(Name.Annots, Array())):
            address = str(link.get(Name.A, Dictionary()).get(Name.URI, ""))
            if address.startswith(_SCHEME):
                kind, _, label = address.removeprefix(_SCHEME).partition(":")
                # A full stop in a name would nest the field, and fields of one name would share a value.
                name = label.replace(".", "").strip() or kind
                named[name] += 1
                del link.A, link.Contents
                link.Subtype, link.F, link.P, link.TU = Name.Widget, _PRINTED, page.obj, label or kind
                link.T = name if named[name] == 1 else f"{name} ({named[name]})"
                if kind == "text":
                    _text(pdf, link)
                else:
                    _box(pdf, link, ticked=kind == "ticked")
                fields.append(link)
    if not fields:
        return content
    font = Dictionary(
        Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding
    )
    fonts = Dictionary(Font=Dictionary(Helv=pdf.make_indirect(font)))
    pdf.Root.AcroForm = Dictionary(Fields=fields, DR=fonts, DA=_TYPE)
    _retag(pdf)
    return saved(pdf)


def _text(pdf: pikepdf.Pdf, field: pikepdf.Object) -> None:
    field.FT, field.DA, field.AP = Name.Tx, _TYPE, Dictionary(N=_appearance(pdf, "/Tx BMC EMC"))


def _box(pdf: pikepdf.Pdf, field: pikepdf.Object, ticked: bool) -> None:
    field.FT = Name.Btn
    field.V = field.AS = Name.Yes if ticked else Name.Off
    cross = "0.12 w 0.2 0.2 m 0.8 0.8 l 0.2 0.8 m 0.8 0.2 l S"
    field.AP = Dictionary(N=Dictionary(Yes=_appearance(pdf, cross), Off=_appearance(pdf, "")))


def _appearance(pdf: pikepdf.Pdf, drawing: str) -> pikepdf.Stream:
    """A drawing in a square of side 1, which a reader stretches over the field."""
    return pdf.make_stream(drawing.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 1, 1])


def _retag(pdf: pikepdf.Pdf) -> None:
    """Screen readers are told that each field is one, and not a link."""
    parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
    for field in list(pdf.Root.AcroForm.Fields):
        if Name.StructParent in field:
            parents[int(field.StructParent)].S = Name.Form
