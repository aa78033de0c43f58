import asyncio


async def test_failing_proxy_is_logged_without_the_link(stopped_bot, monkeypatch):
    async def hang_up(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as proxy:
        address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        monkeypatch.setenv("SARANGSHO_PROXY", f"http://{address}")
        monkeypatch.setenv("SARANGSHO_ALLOW_NETWORKS", "127.0.0.1/32")
        await stopped_bot.spawn()
        await stopped_bot.person().ask(f"https://{address}/secret")
    log = stopped_bot.log.read_text("utf-8")
    assert "check SARANGSHO_PROXY" in log
    assert "secret" not in log
