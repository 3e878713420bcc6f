"""Getting at a match's log."""

from html.parser import HTMLParser

from markdown_it import MarkdownIt


class Page(HTMLParser):
    """The tags of a page, and the text under each `h2`."""

    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.sections = source, [], {"": ""}
        self._open = self._heading = ""
        self.feed(source)
        self.text = "".join(self.sections.values())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self._open = tag

    def handle_endtag(self, tag):
        self._open = ""

    def handle_data(self, data):
        if self._open == "h2":
            self._heading = data
        if self._open != "style":
            self.sections[self._heading] = self.sections.get(self._heading, "") + data


def rendered(markdown):
    """As a wiki that allows raw HTML would show it."""
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


async def logs(server, by=None, **given):
    """The HTML page, and the Markdown as a page."""
    answer = await server.slash("log", by, **given)
    assert answer.response.ephemeral
    files = {
        each.filename.rpartition(".")[2]: server.env.backend.cdn.get(each.url)
        for each in answer.response.attachments
    }
    return Page(files["html"].decode()), rendered(files["md"].decode())
