"""Writing poses, and getting at the log."""

import re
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


async def page(server, **given):
    return (await logs(server, **given))[0]


async def written(server, **given):
    """Each pose in the web page, in order: its round's heading, its byline and its words."""
    source, found = (await page(server, **given)).source, []
    for heading, section in re.findall(
        r"<h2>([^<]*)</h2>\n  <article(.*?)</section>", source, re.S
    ):
        poses = re.findall(r'class="(?:pose|stands)"[^>]*>(.*?)</article>', section, re.S)
        for pose in poses:
            byline = re.search(r"<h3>(.*?)</h3>", pose)
            words = [Page(line).text for line in re.findall(r"<p[^>]*>(.*?)</p>", pose)]
            found.append((heading, Page(byline[1]).text if byline else "", "\n".join(words)))
    return found


async def bylines(server, **given):
    return [(byline, words) for _, byline, words in await written(server, **given)]


async def pose(server, player, text, **given):
    form = await server.slash("pose add", player, **given)
    return await player.submit_modal(form, {"pose": text})


async def proxied(server, name, text):
    return await server.guild.create_webhook(server.channel, "Tupperhook").send(text, username=name)
