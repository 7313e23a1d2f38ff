"""The least XML that makes an `.xlsx` or `.ods` file, with cells as spreadsheets write them."""

import io
import zipfile
from xml.sax.saxutils import escape

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STYLES = (
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs>'
    + "".join(f'<xf numFmtId="{n}"/>' for n in (0, 14, 9, 164, 2))
    + "</cellXfs></styleSheet>"
)
DATE, PERCENT, PADDED, DECIMALS = 1, 2, 3, 4


class Raw(str):
    """A cell's XML."""


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(*, after="", book="", strings="<sst/>", hidden=(), **sheets):
    """Each sheet is rows of values. A row may be its XML, too."""

    def cell(value):
        if isinstance(value, Raw):
            return value
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        kind = "b" if isinstance(value, bool) else "n"
        return "<c/>" if value is None else f'<c t="{kind}"><v>{value + 0}</v></c>'

    parts, listed, related = {"xl/styles.xml": STYLES, "xl/sharedStrings.xml": strings}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        xml = (x if isinstance(x, str) else f"<row>{''.join(map(cell, x))}</row>" for x in rows)
        path = f"worksheets/sheet{n}.xml"
        parts[f"xl/{path}"] = f"<worksheet><sheetData>{''.join(xml)}</sheetData>{after}</worksheet>"
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="{path}"/>'
    main = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{main}</Relationships>"
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    parts["xl/workbook.xml"] = (
        f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets>{book}</workbook>'
    )
    return packed(parts)


def ods_cell(attributes, shown=""):
    paragraph = f"<text:p>{shown}</text:p>" if shown else ""
    return Raw(f"<table:table-cell {attributes}>{paragraph}</table:table-cell>")


def ods(**sheets):
    def cell(value):
        if isinstance(value, Raw):
            return value
        if isinstance(value, str):
            return ods_cell('office:value-type="string"', escape(value))
        if isinstance(value, bool):
            flag = str(value).lower()
            return ods_cell(f'office:value-type="boolean" office:boolean-value="{flag}"', flag)
        number = f'office:value-type="float" office:value="{value}"'
        return ods_cell("") if value is None else ods_cell(number, str(value))

    def row(cells):
        if isinstance(cells, str):
            return cells
        return f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )
