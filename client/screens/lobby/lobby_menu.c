#include "screens/lobby/lobby_menu.h"

#include "screens/lobby/call_board.h"
#include "screens/lobby/match_picker.h"
#include "screens/ui/display_names.h"

bool lobby_starts_alone(const RoomState *room)
{
    const Person *opponent = room_state_opponent(room);
    return !opponent || opponent->away;
}

bool lobby_has_asked_to_swap(const RoomState *room)
{
    return room->view->proposal.kind == PROPOSAL_SWAP_PARTS && room->view->proposal.by == room->me->id;
}

Role lobby_free_part(const RoomState *room)
{
    Role part = ROLE_HERO;
    while (part < ROLE_AUDIENCE && lobby_view_player(room->view, part))
        part++;
    return part;
}

static void add_ready_item(Menu *menu, const RoomState *room)
{
    const Person *opponent = room_state_opponent(room);
    if (lobby_starts_alone(room)) {
        menu_add(menu, LOBBY_READY, TR("Start alone"), TR("a friend can still join"), NULL);
        return;
    }
    UiText name = person_title(opponent->name, opponent->id);
    UiText detail = opponent->editing ? ui_format(TR("%s is editing the stage"), name.text)
                    : opponent->ready ? ui_format(TR("%s is ready"), name.text)
                    : room->me->ready ? ui_format(TR("waiting for %s"), name.text)
                                      : ui_format("%s", TR("it starts when you both are"));
    menu_add(menu, LOBBY_READY, room->me->ready ? TR("Not yet") : TR("I am ready"), detail.text, NULL)
        ->quotes = true;
}

static void add_keep_item(Menu *menu, const RoomState *room)
{
    if (room->keepable_title)
        menu_add(menu, LOBBY_KEEP_STAGE, TR("Keep the stage"), stage_text(room->keepable_title),
                 TR("Saves a copy among your own stages."))
            ->quotes = true;
}

static void add_newcomer_items(Menu *menu, const RoomState *room)
{
    menu_add(menu, LOBBY_HOW_TO_PLAY, TR("How to play"), TR("both roles, and their keys"), NULL);
    if (!room->me->name[0])
        menu_add(menu, LOBBY_GIVE_NAME, TR("Your name"), TR("type it in"),
                 TR("Everyone in the room sees it."));
}

static void add_player_items(Menu *menu, const RoomState *room)
{
    const MatchChoice *choice = &room->view->choice;
    add_ready_item(menu, room);
    menu_add(menu, LOBBY_CHOOSE_MATCH, TR("What to play"), TR("change it"), TR("Either player may choose."));
    add_newcomer_items(menu, room);
    if (room->may_edit)
        menu_add(menu, LOBBY_EDIT_STAGE, TR("Edit the stage"), TR("open the editor"),
                 TR("The others wait here, and stay connected."));
    add_keep_item(menu, room);
    if (choice->kind == MATCH_DUEL)
        menu_add_selector(menu, LOBBY_HANDICAP, TR("Handicap"),
                          choice->no_handicap ? TR("none") : TR("for whoever is behind"),
                          TR("More card (health) and a larger purse."));
    menu_add(menu, LOBBY_SWAP_ROLES, TR("Swap roles"),
             lobby_has_asked_to_swap(room) ? TR("withdraw the request")
             : room->me->part == ROLE_HERO ? TR("play the Understudy")
                                           : TR("play Tansy"),
             room_state_opponent(room) ? TR("The other player must agree.") : NULL);
    if (room_state_spectator_count(room) > 0)
        menu_add(menu, LOBBY_WATCH, TR("Watch instead"), TR("give up your seat"), NULL);
}

static void add_spectator_items(Menu *menu, const RoomState *room)
{
    Role part = lobby_free_part(room);
    // First, since a loser who presses Enter to play again must not leave the queue by it.
    if (room->me->queue_place)
        menu_add(menu, LOBBY_WAIT, TR("Wait"),
                 ui_format(TR("you are number %d in the queue"), room->me->queue_place).text,
                 TR("The first in the queue takes the loser’s seat."));
    if (part != ROLE_AUDIENCE)
        menu_add(menu, LOBBY_TAKE_SEAT, TR("Take the free seat"),
                 part == ROLE_HERO ? TR("as Tansy") : TR("as the Understudy"), NULL);
    else
        menu_add(menu, LOBBY_QUEUE, room->me->queue_place ? TR("Leave the queue") : TR("Join the queue"),
                 TR("winner stays on"), TR("The first in the queue takes the loser’s seat."));
    add_newcomer_items(menu, room);
    add_keep_item(menu, room);
}

static Menu build_menu(const LobbyMenu *lobby_menu, const RoomState *room)
{
    Menu menu = call_board_menu(lobby_menu->scroll_top);
    if (room->me->part == ROLE_AUDIENCE)
        add_spectator_items(&menu, room);
    else
        add_player_items(&menu, room);
    menu_add(&menu, LOBBY_COPY_INVITATION, TR("Invite"),
             lobby_menu->copied ? TR("link copied") : TR("copy the link"),
             room->invite->page.text[0] ? TR("Send it to a friend. It opens in a browser, or in the game.")
                                        : TR("Send it to a friend, who pastes it under Join a game."));
    if (room->fill_in_bot == FILL_IN_BOT_AVAILABLE)
        menu_add(&menu, LOBBY_ADD_BOT, TR("Add a bot"),
                 lobby_free_part(room) == ROLE_HERO ? TR("to play Tansy") : TR("to play the Understudy"),
                 NULL);
    if (room->fill_in_bot == FILL_IN_BOT_PLAYING)
        menu_add(&menu, LOBBY_REMOVE_BOT, TR("Remove the bot"), TR("frees its seat"), NULL);
    menu_add(&menu, LOBBY_ROOM_OPTIONS, TR("Room options"),
             room->me->owner ? TR("mute, lock, remove") : TR("names, mute"), NULL);
    menu_add(&menu, LOBBY_SETTINGS, TR("Settings"), TR("sound, keys, accessibility"), NULL);
    menu_add(&menu, LOBBY_LEAVE, lobby_menu->confirming_leave ? TR("Confirm") : TR("Leave"),
             room->invite->hosting ? TR("ends the game for everyone") : TR("back to the main menu"), NULL);
    call_board_fit(&menu);
    return menu;
}

static bool hosts_other_people(const RoomState *room)
{
    return room->invite->hosting && room->view->person_count > 1 + (room->fill_in_bot == FILL_IN_BOT_PLAYING);
}

int lobby_menu_handle_event(LobbyMenu *lobby_menu, const UiContext *ui, const RoomState *room,
                            const UiEvent *event)
{
    Menu menu = build_menu(lobby_menu, room);
    int cursor = ui_event_is_back(event) ? menu.count - 1 : menu_find_id(&menu, (int)lobby_menu->current);
    int choice = menu_handle_event(ui, &menu, &cursor, event);
    lobby_menu->current = (LobbyItem)menu_item_at(&menu, cursor)->id;
    lobby_menu->scroll_top = menu_scroll_top(&menu, cursor);
    lobby_menu->copied &= lobby_menu->current == LOBBY_COPY_INVITATION;
    lobby_menu->confirming_leave &= lobby_menu->current == LOBBY_LEAVE;
    if (menu_selector_step(ui, &menu, cursor, event))
        return (int)lobby_menu->current;
    if (choice != LOBBY_LEAVE || lobby_menu->confirming_leave || !hosts_other_people(room))
        return choice;
    lobby_menu->confirming_leave = true;
    return MENU_NO_CHOICE;
}

static UiText choice_text(const RoomState *room)
{
    const MatchChoice *choice = &room->view->choice;
    const StageLabel *stage = &choice->stage;
    if (room->uploading)
        return ui_format("%s", TR("Sending your stage…"));
    const Person *saver = lobby_view_person(room->view, choice->saved_by);
    UiText text = ui_format("%s", stage->title[0] ? stage_text(stage->title) : stage->id.name);
    if (!stage->id.name[0])
        text = ui_format("%s", choice->kind == MATCH_DUEL ? TR("a new stage each round")
                                                          : TR("from the beginning"));
    if (stage->author[0])
        text = ui_format("%s, %s", text.text, ui_format(TR("by %s"), stage->author).text);
    if (saver)
        text = ui_format(TR("%s, from %s’s save"), text.text, person_title(saver->name, saver->id).text);
    if (choice->second_house)
        text = ui_format(TR("%s, second house"), text.text);
    return choice->opening_night ? ui_format("%s, %s", text.text, TR("Opening night")) : text;
}

void lobby_menu_draw(const LobbyMenu *lobby_menu, const UiContext *ui, const RoomState *room,
                     const Content *content)
{
    Menu menu = build_menu(lobby_menu, room);
    call_board_draw(ui, programme_title(programme_of(&room->view->choice, content)), choice_text(room).text,
                    &menu, menu_find_id(&menu, (int)lobby_menu->current));
}
