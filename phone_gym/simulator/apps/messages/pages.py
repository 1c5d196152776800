"""The list of conversations."""

from functools import lru_cache
from urllib.parse import unquote

from phone_gym.core.text import fold
from phone_gym.drawing.style import INDIGO
from phone_gym.simulator.apps.messages.conversation import (
    Messages,
    compose_sheet,
    show_conversation,
)
from phone_gym.simulator.apps.messages.data import Addresses, Conversation, Inbox
from phone_gym.simulator.apps.messages.rows import ConversationRow
from phone_gym.simulator.kit import (
    Alert,
    BarButton,
    Choice,
    Handler,
    Menu,
    Page,
    Section,
    SwipeAction,
    Values,
    present,
)


def list_page(inbox: Inbox, form: Values) -> Page:
    query = form.get("search").strip()
    wanted, rows = fold(query), []
    for each in inbox.conversations:
        title = inbox.title(each.addresses)
        texts = (title, *each.addresses, *(message.text for message in each.messages))
        if not wanted or any(wanted in fold(text) for text in texts):
            rows.append(_row(title, each))
    nothing = f"No Results for “{query}”" if query else "No Messages"
    compose = BarButton("Compose", "square_edit_outline", present(compose_sheet, focus="to"))
    sections = [Section(rows, footer="" if rows else nothing)]
    return Page("Messages", sections, "plain", not query, search=True, floating=compose)


@lru_cache(maxsize=512)
def _row(title: str, conversation: Conversation) -> ConversationRow:
    addresses = conversation.addresses
    mute = _muting(conversation)
    actions = (
        SwipeAction("Delete", present(_delete_alert, addresses)),
        SwipeAction(*mute, INDIGO, "bell" if conversation.muted else "bell_off"),
    )
    return ConversationRow(
        title,
        conversation,
        lambda app: show_conversation(app, addresses),
        present(_menu, addresses),
        actions,
    )


def _changing(addresses: Addresses, **changes: object) -> Handler:
    def change(app: Messages) -> None:
        app.data = app.data.change(addresses, **changes)

    return change


def _muting(conversation: Conversation) -> tuple[str, Handler]:
    label = "Show Alerts" if conversation.muted else "Hide Alerts"
    return label, _changing(conversation.addresses, muted=not conversation.muted)


def _menu(inbox: Inbox, form: Values, addresses: Addresses) -> Menu:
    conversation = inbox.find(addresses)
    mark = "Mark as Read" if conversation.unread else "Mark as Unread"
    choices = [
        Choice(mark, _changing(addresses, unread=not conversation.unread)),
        Choice(*_muting(conversation)),
        Choice("Delete", present(_delete_alert, addresses), destructive=True),
    ]
    return Menu(choices, inbox.title(addresses))


def _delete_alert(inbox: Inbox, form: Values, addresses: Addresses) -> Alert:
    delete = Choice("Delete", _changing(addresses, messages=()), destructive=True)
    question = f"Delete the conversation with “{inbox.title(addresses)}”?"
    return Alert(question, [Choice("Cancel"), delete])


def open_url(app: Messages, url: str) -> None:
    """`sms:555-0101` shows that conversation, even if it has no messages yet."""
    target = unquote(url.partition(":")[2].partition("&")[0].partition("?")[0]).strip("/ ")
    if address := target and app.data.address_for(target):
        show_conversation(app, (address,))
