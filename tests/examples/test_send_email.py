import asyncio
import ssl
from contextlib import AsyncExitStack
from email import message_from_bytes, policy

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult

from threadcite import ToolError

PASSWORD = "a-mail-password"
EMAIL = {"to": ["ana@example.org"], "subject": "Reunião 會議", "body": "Às 10h.\n.\nAté já"}


class Mailbox(list):
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"


@pytest.fixture
async def mail(example, tmp_path):
    async def connect(security="starttls", trusted=True, password=PASSWORD):
        mailbox, authority, context = Mailbox(), trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
        options = {
            "hostname": "localhost",
            "tls_context": context if security == "starttls" else None,
            "auth_require_tls": security == "starttls",
            "authenticator": lambda *given: AuthResult(success=given[-1].password == PASSWORD.encode(), handled=False),
        }
        server = await asyncio.get_running_loop().create_server(
            lambda: SMTP(mailbox, **options), "127.0.0.1", 0, ssl=context if security == "tls" else None
        )
        stack.callback(server.close)
        return mailbox, await example(
            "send_email.py",
            SMTP_HOST="127.0.0.1",
            SMTP_PORT=server.sockets[0].getsockname()[1],
            SMTP_SECURITY=security,
            SMTP_FROM="Bot <bot@example.org>",
            SMTP_USER="bot",
            SMTP_PASSWORD=password,
            SSL_CERT_FILE=tmp_path / "ca.pem",
        )

    async with AsyncExitStack() as stack:
        yield connect


@pytest.mark.parametrize("security", ["starttls", "tls", "none"])
async def test_an_email_goes_once_it_is_approved(mail, security):
    mailbox, chat = await mail(security)
    assert (await chat.request("send_email", **EMAIL)).status == "asked"
    assert not mailbox
    assert await chat.approve() == "Sent to ana@example.org."
    [(recipients, message)] = mailbox
    assert (recipients, message["Subject"]) == (EMAIL["to"], EMAIL["subject"])
    assert message.get_content().splitlines() == EMAIL["body"].splitlines()


async def test_no_argument_can_add_a_header_or_a_recipient(mail):
    mailbox, chat = await mail()
    for change in [
        {"subject": "Hi\r\nBcc: eve@example.org"},
        {"subject": "Hi\n"},
        {"subject": "Hi\u2028Bcc: eve@example.org"},
        {"subject": "=?utf-8?q?Hi=0ABcc:_eve@example.org?="},
        {"to": ["ana@example.org\nBcc: eve@example.org"]},
        {"to": ["ana@example.org, eve@example.org"]},
        {"to": []},
    ]:
        with pytest.raises(ToolError):
            await chat.tools["send_email"](EMAIL | change)
    assert not mailbox


async def test_a_refused_recipient_is_reported(mail):
    _, chat = await mail()
    told = await chat.tools["send_email"](EMAIL | {"to": ["ana@example.org", "nobody@example.org"]})
    assert told == "Sent to ana@example.org. The server refused nobody@example.org."


@pytest.mark.parametrize(("fault", "reason"), [({"trusted": False}, "CERTIFICATE"), ({"password": "wrong"}, "535")])
async def test_nothing_is_sent_to_an_unknown_server_or_with_a_wrong_password(mail, fault, reason):
    mailbox, chat = await mail(**fault)
    with pytest.raises(ToolError, match=reason):
        await chat.tools["send_email"](EMAIL)
    assert not mailbox
