"""OpenAI's and Gemini's routes for embeddings. A text's vector says which of a few subjects it mentions."""

from aiohttp import web

from tests.standins.scripted import ScriptedServer

SUBJECTS = [("holiday", "leave", "休假"), ("money", "expenses"), ("launch", "release")]
KEY = "embedding-key-0123456789"


def vector(text):
    return [1.0 if any(word in text.lower() for word in subject) else -0.1 for subject in SUBJECTS] + [0.2] * 67


class EmbeddingServer(ScriptedServer):
    """`texts` holds all that it was sent. A response in `script` is given in place of the next real one."""

    def __init__(self):
        super().__init__([], KEY)
        self.texts = []

    @property
    def env(self):
        urls = {"OPENAI_BASE_URL": f"{self.url}/v1", "GOOGLE_GEMINI_BASE_URL": self.url}
        return urls | {"OPENAI_API_KEY": KEY, "GEMINI_API_KEY": KEY}

    def routes(self):
        return [
            web.post("/v1/embeddings", self._openai),
            web.post("/v1beta/models/{id}:batchEmbedContents", self._gemini),
        ]

    async def _openai(self, request):
        body = await request.json()
        data = [{"index": n, "embedding": vector(text)} for n, text in enumerate(body["input"])]
        signed = request.headers.get("Authorization") == f"Bearer {KEY}"
        return self._reply(body, body["input"], 2_048, signed, {"data": data[::-1]})

    async def _gemini(self, request):
        body = await request.json()
        texts = [one["content"]["parts"][0]["text"] for one in body["requests"]]
        signed = request.headers.get("x-goog-api-key") == KEY
        return self._reply(body, texts, 100, signed, {"embeddings": [{"values": vector(text)} for text in texts]})

    def _reply(self, body, texts, most, signed, reply):
        self.requests.append(body)
        if not signed:
            return web.json_response({"error": {"message": "Incorrect API key provided."}}, status=401)
        if len(texts) > most or not all(texts):
            return web.json_response({"error": {"message": f"At most {most} texts, none of them empty."}}, status=400)
        if self.script:
            return self.script.pop(0)
        self.texts += texts
        return web.json_response(reply)
