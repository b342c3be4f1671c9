"""Answers one interaction, in whichever way Discord still allows."""

import logging
from collections.abc import Sequence
from typing import Any

import aiohttp
import discord

from bot.discord_app.components import Control, view
from bot.discord_app.messages import TEXT_ONLY, Message, Room, compose
from bot.framework.problems import apology_reply
from bot.replies.reply import Reply

_log = logging.getLogger(__name__)

# All the ways in which a call to Discord fails.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

_ALREADY_ANSWERED = 40060
# Statuses that blame the message itself: its form, a permission, AutoMod, or its size.
_MESSAGE_REFUSED = (400, 403, 413)
_UNSENDABLE = "Discord would not accept my answer here. Try again with private:True."


class Responder:
    """Its methods must not overlap. The library retries 429 and 5xx, so nothing here does."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        permissions = interaction.app_permissions
        upload_bytes = interaction.filesize_limit if permissions.attach_files else 0
        self.room = Room(permissions.embed_links, upload_bytes)
        self.acknowledged = False
        self._private = False
        self._has_original = True
        self._follow_up: discord.WebhookMessage | None = None

    async def defer(self, *, private: bool) -> None:
        try:
            await self._interaction.response.defer(thinking=True, ephemeral=private)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
        self.acknowledged, self._private = True, private

    async def show(self, reply: Reply, controls: Sequence[Control] = ()) -> None:
        """Send a reply, or put it in the place of what was shown before."""
        try:
            await self._put(compose(reply, self.room), controls, reply.private)
        except discord.HTTPException as error:
            if error.status not in _MESSAGE_REFUSED:
                raise
            _log.warning("Discord refused a reply, so it goes as plain text: %s", error)
            await self._show_as_text(reply, controls)

    async def show_picture(self, reply: Reply, controls: Sequence[Control], png: bytes) -> None:
        await self._put(compose(reply, self.room, png), controls, reply.private)

    async def _show_as_text(self, reply: Reply, controls: Sequence[Control]) -> None:
        self.room = TEXT_ONLY
        try:
            await self._put(compose(reply, self.room), controls, reply.private)
        except discord.HTTPException as error:
            if error.status not in _MESSAGE_REFUSED:
                raise
            await self._put(compose(apology_reply(_UNSENDABLE), self.room), (), private=True)

    async def _put(self, message: Message, controls: Sequence[Control], private: bool) -> None:
        if not self.acknowledged:
            await self._respond(message, controls, private)
        elif private and not self._private:
            await self._replace_with_private(message, controls)
        else:
            await self._edit(message, controls)

    async def _respond(self, message: Message, controls: Sequence[Control], private: bool) -> None:
        try:
            await self._interaction.response.send_message(**_new(message, controls, private))
        except discord.HTTPException as error:
            # A try that seemed to fail did get through, and the library's retry was one too many.
            if error.code != _ALREADY_ANSWERED:
                raise
        self.acknowledged, self._private = True, private

    async def _replace_with_private(self, message: Message, controls: Sequence[Control]) -> None:
        """A defer fixes who sees the reply, so the public placeholder has to go."""
        if self._has_original:
            await self._interaction.delete_original_response()
            self._has_original = False
        follow_up = self._interaction.followup
        self._follow_up = await follow_up.send(**_new(message, controls, private=True), wait=True)
        self._private = True

    async def _edit(self, message: Message, controls: Sequence[Control]) -> None:
        edit = self._follow_up.edit if self._follow_up else self._interaction.edit_original_response
        await edit(
            content=message.content,
            embed=message.embed,
            attachments=message.files(),
            view=view(controls) if controls else None,
        )


def _new(message: Message, controls: Sequence[Control], private: bool) -> dict[str, Any]:
    parts = {
        "content": message.content,
        "embed": message.embed,
        "files": message.files() or None,
        "view": view(controls) if controls else None,
        "ephemeral": private,
    }
    return {name: part for name, part in parts.items() if part is not None}
