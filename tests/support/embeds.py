"""The game inside another site's page."""

from tests.support.table import WAR_GAME, Table

LISTENER = """<!doctype html><title>Host</title><link rel="icon" href="data:,">
<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>"""
SMALLEST = "width=320 height=320"
GAME = f"embed=1&level=hard&hands={WAR_GAME}"


def embedded(outer, index=0):
    outer.until(f"heard.filter(({{ type }}) => type === 'ready').length > {index}")
    frame = outer.find("iframe").nth(index).element_handle().content_frame()
    return Table(outer.page, frame)
