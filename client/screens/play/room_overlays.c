#include "screens/play/room_overlays.h"

#include <assert.h>
#include <string.h>

static_assert((int)HECKLE_COUNT == (int)PLACARD_COUNT, "a spectator heckles with the Understudy's keys");

// So that a line which came too soon need not be typed again.
static void restore_refused_line(RoomOverlays *overlays, const RoomState *room)
{
    for (int32_t number = overlays->chat.seen; number < room->chat->count; number++) {
        const ChatEntry *entry = chat_log_entry(room->chat, number);
        if (!entry || !overlays->last_said[0])
            continue;
        bool refused = entry->line.kind == CHAT_REFUSED && entry->line.detail == REFUSAL_TOO_FAST;
        bool taken = entry->line.person == room->me->id && strcmp(entry->line.text, overlays->last_said) == 0;
        if (refused && !overlays->chat_field.open && !overlays->chat_field.text[0])
            memcpy(overlays->chat_field.text, overlays->last_said, CHAT_TEXT_SIZE);
        if (refused || taken)
            overlays->last_said[0] = '\0';
    }
}

void room_overlays_update(RoomOverlays *overlays, const UiContext *ui, const RoomState *room, bool in_menu)
{
    restore_refused_line(overlays, room);
    chat_overlay_update(&overlays->chat, ui, room);
    consent_prompt_update(&overlays->consent, ui, room,
                          (in_menu || overlays->menu.open) && !overlays->chat_field.open);
}

bool room_overlays_cover(const RoomOverlays *overlays)
{
    return overlays->menu.open || overlays->consent.open ||
           (overlays->chat_field.open && overlays->chat_field.keyboard.open);
}

static void handle_chat_event(RoomOverlays *overlays, const UiContext *ui, NetClient *client,
                              NoticeQueue *notices, const UiEvent *event)
{
    ChatField *chat = &overlays->chat_field;
    Error error = {0};
    if (!chat_field_handle_event(chat, ui, event))
        return;
    text_trim(chat->text);
    memcpy(overlays->last_said, chat->text, CHAT_TEXT_SIZE);
    if (net_client_say(client, chat->text, &error))
        *chat = (ChatField){0};
    else
        notice_queue_add_unlogged(notices, error.text);
}

static void handle_menu_event(RoomMenu *menu, const UiContext *ui, const RoomState *room,
                              GameSession *session, const UiEvent *event)
{
    NetClient *client = game_session_client(session);
    int choice = room_menu_handle_event(menu, ui, room, event);
    if (choice == ROOM_MENU_FORWARD_PORT) {
        game_session_forward_port(session, !room->invite->forwarding_requested);
    } else if (choice == ROOM_MENU_LOCK) {
        net_client_lock_room(client, !room->roster->locked);
    } else if (choice >= ROOM_MENU_MUTE) {
        PersonId person = room->view->people[choice - ROOM_MENU_MUTE].id;
        net_client_mute(client, person, person != room->me->id && !chat_log_is_muted(room->chat, person));
    } else if (choice >= ROOM_MENU_REMOVE) {
        net_client_kick(client, (Role)(choice - ROOM_MENU_REMOVE));
    }
}

static bool heckle(const UiContext *ui, const RoomState *room, NetClient *client)
{
    for (int index = 0; room->me->part == ROLE_AUDIENCE && index < HECKLE_COUNT; index++) {
        if (input_just_pressed(ui->input, (Action)(ACTION_HECKLE + index))) {
            net_client_heckle(client, (Heckle)index);
            return true;
        }
    }
    return false;
}

bool room_overlays_handle_event(RoomOverlays *overlays, const UiContext *ui, const RoomState *room,
                                GameSession *session, NoticeQueue *notices, const UiEvent *event)
{
    NetClient *client = game_session_client(session);
    if (overlays->chat_field.open) {
        handle_chat_event(overlays, ui, client, notices, event);
    } else if (consent_prompt_wants_event(&overlays->consent, room, event)) {
        Consent consent = consent_prompt_handle_event(&overlays->consent, ui, event);
        if (consent != CONSENT_UNDECIDED)
            net_client_answer(client, consent == CONSENT_GIVEN);
    } else if (overlays->menu.open) {
        handle_menu_event(&overlays->menu, ui, room, session, event);
    } else if (input_just_pressed(ui->input, ACTION_CHAT)) {
        chat_field_open(&overlays->chat_field, ui);
    } else if (!heckle(ui, room, client)) {
        return false;
    }
    input_clear_presses(ui->input);
    return true;
}

void room_overlays_draw(const RoomOverlays *overlays, const UiContext *ui, const RoomState *room)
{
    if (overlays->menu.open && !overlays->consent.open)
        room_menu_draw(&overlays->menu, ui, room);
    consent_prompt_draw(&overlays->consent, ui, room);
    chat_field_draw_keyboard(&overlays->chat_field, ui);
}
