"""Scripts are compressed, kept by the browser, and never used after they have changed."""

import os

import httpx

from ardennes.web.assets import asset
from ardennes.web.static_files import KeptStaticFiles

ADDRESS = "/static/js/main.js"


async def test_a_script_is_the_same_packed_or_plain(stranger):
    for encoding in ("gzip", "identity"):
        response = await stranger.get(ADDRESS, headers={"Accept-Encoding": encoding})
        assert response.headers.get("content-encoding", "identity") == encoding
        assert "javascript" in response.headers["content-type"]
        assert response.content == (asset("static") / "js/main.js").read_bytes()


async def test_word_that_nothing_has_changed_is_not_given_a_compressed_body(stranger):
    etag = (await stranger.get(ADDRESS)).headers["etag"]
    response = await stranger.get(ADDRESS, headers={"If-None-Match": etag})
    assert (response.status_code, response.headers.get("content-encoding")) == (304, None)


async def test_the_browser_must_ask_again_but_is_sent_only_what_has_changed(stranger):
    headers = (await stranger.get(ADDRESS)).headers
    assert headers["cache-control"] == "no-cache"
    for etag, status in ((headers["etag"], 304), ('"of another release"', 200)):
        kept = {"If-None-Match": etag, "If-Modified-Since": headers["last-modified"]}
        assert (await stranger.get(ADDRESS, headers=kept)).status_code == status


async def test_a_file_that_changes_on_the_disk_is_read_again(tmp_path):
    file = tmp_path / "a.js"
    file.write_text("as it was at start-up")
    transport = httpx.ASGITransport(KeptStaticFiles(tmp_path))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        for moment, text in enumerate(("one", "two")):
            file.write_text(text)
            os.utime(file, (moment, moment))
            assert (await client.get("/a.js")).text == text
