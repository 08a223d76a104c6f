"""The installed command and a real MediaWiki, with a scripted model that uses only what the tools returned."""

import re
from urllib.parse import unquote

from tests.harness import cited, observations, run, steps


async def test_two_look_ups_and_a_calculation_in_chinese(env, model, wikipedia_url, tmp_path):
    def subtract(request):
        taipei, tallest = (re.search(r"(\d{3})\s*(?:公尺|米)", text)[1] for text in observations(request))
        return [("calculate", {"expression": f"{tallest} - {taipei}"})]

    def answer(request):
        difference = observations(request)[-1].split("= ")[1]
        return f"哈里發塔{cited(request, '828')}比台北101{cited(request, '508')}高 {difference} 公尺。"

    look_ups = [("wikipedia_page", {"page": "台北101"}), ("wikipedia", {"query": "世界最高的大樓"})]
    model.script = steps(look_ups, subtract, answer)
    env |= {"THREADCITE_WIKIPEDIA_URL": wikipedia_url, "THREADCITE_CHECKS": "on"}
    result = (await run("ask", "台北101和世界最高的大樓差幾公尺?", "--json", env=env, cwd=tmp_path)).json
    assert observations(model.requests[-1])[-1] == "828 - 508 = 320"
    assert (result["status"], result["text"]) == ("answered", "哈里發塔[1]比台北101[2]高 320 公尺。")
    assert [source["title"] for source in result["sources"]] == ["哈里發塔", "台北101"]
    assert all(source["title"] in unquote(source["url"]) for source in result["sources"])
    assert (result["usage"]["model_calls"], result["unverified"], result["notices"]) == (3, [], [])


async def test_a_section_of_the_portuguese_edition(process, platform, model, wikipedia_url):
    def answer(request):
        names = [name for name in ("Centro", "América", "Itinga") if name in observations(request)[-1]]
        return f"{', '.join(names)} {cited(request, 'Itinga')}."

    model.script = steps(
        [("wikipedia", {"query": "Joinville"})],
        [("wikipedia_page", {"page": "Joinville", "section": "Bairros"})],
        answer,
    )
    await process.start(THREADCITE_WIKIPEDIA_URL=wikipedia_url, THREADCITE_CHECKS="on")
    await platform.say("Quais os bairros de Joinville?")
    reply = await platform.answer("Centro, América, Itinga")
    (link,) = reply.pages
    assert link.endswith("/pt/wiki/Joinville#Bairros")
    async with platform.http.get(link) as page:
        assert "Itinga" in await page.text()
