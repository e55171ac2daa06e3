#include "screens/lobby/lobby_screen.h"

#include "base/translation.h"
#include "input/key_meaning.h"
#include "screens/lobby/how_to_play.h"
#include "screens/lobby/lobby_scene.h"

// The curtain rises meanwhile, and a press that was meant for the last screen chooses nothing.
#define ENTRANCE_SECONDS 0.5F

void lobby_screen_enter(LobbyScreen *lobby, const UiContext *ui, const Content *content, Greeting greeting)
{
    *lobby = (LobbyScreen){.content = content,
                           .entered_at = ui->seconds,
                           .menu.current = greeting == GREETING_OFFER_HELP ? LOBBY_HOW_TO_PLAY : LOBBY_READY,
                           .name_prompt.open = greeting == GREETING_ASK_NAME};
    ui_play_sound(ui, SOUND_CURTAIN);
}

void lobby_screen_update(LobbyScreen *lobby, const UiContext *ui, const RoomState *room)
{
    int32_t ready_count = 0;
    for (int32_t index = 0; index < room->view->person_count; index++)
        ready_count += room->view->people[index].ready;
    if (ready_count > lobby->ready_count)
        ui_play_sound(ui, SOUND_CALL_BELL);
    lobby->ready_count = ready_count;
    if (lobby->chat_count != room->chat->count)
        lobby->chat_lines_back = 0;
    lobby->chat_count = room->chat->count;
    lobby->picker.open &= room->me->part != ROLE_AUDIENCE;
}

static void toggle_handicap(GameSession *session, const MatchChoice *choice)
{
    RoomSetup setup = match_choice_setup(choice);
    setup.no_handicap = !setup.no_handicap;
    game_session_choose(session, &setup, choice->stage.id.name[0] ? &choice->stage.id : NULL, SLOT_UNCHOSEN);
}

static LobbyScreenResult carry_out(LobbyScreen *lobby, const RoomState *room, GameSession *session,
                                   NoticeQueue *notices, LobbyItem item)
{
    NetClient *client = game_session_client(session);
    Error error = {0};
    switch (item) {
    case LOBBY_READY:
        if (room->uploading) // it would be for the choice before
            break;
        if (lobby_starts_alone(room))
            net_client_start_alone(client);
        else
            net_client_set_ready(client, !room->me->ready);
        break;
    case LOBBY_TAKE_SEAT:
        net_client_request_seat(client, lobby_free_part(room));
        break;
    case LOBBY_WAIT:
        break;
    case LOBBY_QUEUE:
        net_client_set_queued(client, room->me->queue_place == 0);
        break;
    case LOBBY_CHOOSE_MATCH:
        match_picker_open(&lobby->picker, lobby->content, room, notices);
        lobby->menu.current = LOBBY_READY;
        break;
    case LOBBY_EDIT_STAGE:
        lobby->menu.current = LOBBY_READY;
        return LOBBY_SCREEN_EDITOR;
    case LOBBY_KEEP_STAGE:
        own_stages_keep(room->own_stages);
        lobby->menu.current = LOBBY_READY;
        break;
    case LOBBY_HANDICAP:
        toggle_handicap(session, &room->view->choice);
        break;
    case LOBBY_SWAP_ROLES:
        net_client_propose(client, lobby_has_asked_to_swap(room) ? PROPOSAL_NONE : PROPOSAL_SWAP_PARTS);
        break;
    case LOBBY_WATCH:
        net_client_request_seat(client, ROLE_AUDIENCE);
        break;
    case LOBBY_HOW_TO_PLAY:
        lobby->shows_how_to_play = true;
        lobby->menu.current = room->me->name[0] ? LOBBY_READY : LOBBY_GIVE_NAME;
        break;
    case LOBBY_GIVE_NAME:
        lobby->name_prompt = (NamePrompt){.open = true};
        lobby->menu.current = LOBBY_READY;
        break;
    case LOBBY_COPY_INVITATION:
        lobby->menu.copied = SDL_SetClipboardText(invite_link(room->invite)) == 0;
        break;
    case LOBBY_ADD_BOT:
        if (!game_session_add_fill_in_bot(session, &error))
            notice_queue_add_unlogged(notices, error.text);
        lobby->menu.current = LOBBY_READY;
        break;
    case LOBBY_REMOVE_BOT:
        game_session_remove_fill_in_bot(session);
        lobby->menu.current = LOBBY_COPY_INVITATION;
        break;
    case LOBBY_ROOM_OPTIONS:
        return LOBBY_SCREEN_ROOM_OPTIONS;
    case LOBBY_SETTINGS:
        return LOBBY_SCREEN_SETTINGS;
    case LOBBY_LEAVE:
        return LOBBY_SCREEN_LEAVE;
    }
    return LOBBY_SCREEN_CONTINUE;
}

// Returns whether the event was for that.
static bool scroll_chat(LobbyScreen *lobby, const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    SDL_Keycode key = sdl->type == SDL_KEYDOWN ? key_meaning(sdl->key.keysym) : SDLK_UNKNOWN;
    int32_t step = (key == SDLK_PAGEUP) - (key == SDLK_PAGEDOWN);
    if (event->pointed)
        lobby->points_at_chat = rect_contains(LOBBY_CHAT_PAPER, event->pointer);
    if (sdl->type == SDL_MOUSEWHEEL && lobby->points_at_chat)
        step = clamp_i32(sdl->wheel.y, -CHAT_LOG_LINES, CHAT_LOG_LINES);
    lobby->chat_lines_back =
        clamp_i32(lobby->chat_lines_back + step, 0, clamp_i32(lobby->chat_count, 1, CHAT_LOG_LINES) - 1);
    return step != 0;
}

LobbyScreenResult lobby_screen_handle_event(LobbyScreen *lobby, const UiContext *ui, const RoomState *room,
                                            GameSession *session, NoticeQueue *notices, const UiEvent *event)
{
    bool chooses = event->nav.action == NAV_CONFIRM || event->clicked;
    if (room->downloading || (chooses && ui_seconds_since(ui, lobby->entered_at) < ENTRANCE_SECONDS))
        return room->downloading && ui_event_is_back(event) ? LOBBY_SCREEN_LEAVE : LOBBY_SCREEN_CONTINUE;
    if (scroll_chat(lobby, event))
        return LOBBY_SCREEN_CONTINUE;
    if (lobby->name_prompt.open) {
        name_prompt_handle_event(&lobby->name_prompt, ui, event);
    } else if (lobby->shows_how_to_play) {
        lobby->shows_how_to_play = !chooses && !ui_event_is_back(event);
    } else if (event->clicked && rect_contains(LOBBY_CHAT_PAPER, event->pointer)) {
        return LOBBY_SCREEN_CHAT;
    } else if (lobby->picker.open) {
        match_picker_handle_event(&lobby->picker, ui, room, session, event);
    } else {
        int item = lobby_menu_handle_event(&lobby->menu, ui, room, event);
        if (item != MENU_NO_CHOICE)
            return carry_out(lobby, room, session, notices, (LobbyItem)item);
    }
    return LOBBY_SCREEN_CONTINUE;
}

static void draw_download(const UiContext *ui, float share)
{
    Vec centre = rect_centre(LOBBY_SHEET);
    KeyHint cancel = {.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("Cancel and leave")};
    ui_draw_italic(
        ui, TR("Downloading the stage from the server."),
        (LabelStyle){{centre.x, centre.y - 40}, 22, COLOUR_INK, ALIGN_CENTRE, LOBBY_SHEET.width - 30});
    ui_draw_progress_bar(ui, share, centre);
    ui_draw_hints(ui, &cancel, 1, (Vec){centre.x, centre.y + 90}, COLOUR_PLUM);
}

void lobby_screen_draw(const LobbyScreen *lobby, const UiContext *ui, const RoomState *room,
                       const ChatField *chat)
{
    float raised = ease(ui_seconds_since(ui, lobby->entered_at) / ENTRANCE_SECONDS);
    lobby_scene_draw(ui, room, chat, lobby->chat_lines_back);
    if (room->downloading)
        draw_download(ui, room->download_share);
    else if (lobby->picker.open)
        match_picker_draw(&lobby->picker, ui, room);
    else
        lobby_menu_draw(&lobby->menu, ui, room, lobby->content);
    if (lobby->shows_how_to_play)
        how_to_play_draw(ui, programme_of(&room->view->choice, lobby->content), &lobby->content->tuning);
    if (lobby->name_prompt.open)
        name_prompt_draw(&lobby->name_prompt, ui);
    if (raised < 1)
        stage_renderer_draw_curtain(ui->stage_renderer, 1 - raised, ui->seconds);
}
