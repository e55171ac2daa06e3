// The green room, consent, chat and the pause's clock, between real sessions on loopback.
#include "content/stage_document.h"
#include "drivers/player_files.h"
#include "drivers/room.h"
#include "keys.h"
#include "pads.h"
#include "support/scratch.h"
#include "support/stage_maker.h"

#define KEY(name) SDL_SCANCODE_##name

// The audience always hides the stage below this.
enum { BELOW_EVERY_FLOOR = 668 };
// And it hides the stage below this while no lower floor is in view.
enum { BELOW_THE_BOARDS = 596 };
// The minimap and the gauges are between these.
enum { STRIP_LEFT = 380, STRIP_RIGHT = 900 };

typedef struct {
    RoomDriver *driver;
    RoomMember *hero, *enemy;
} Pair;

static Pair meet(void **state)
{
    Pair pair = {*state, room_enter(*state, "Left", SEAT_CHOICE_HERO)};
    pair.enemy = room_enter(*state, "Right", SEAT_CHOICE_UNDERSTUDY);
    return pair;
}

static bool is_in_phase(const RoomMember *member, Phase phase)
{
    return !member->play.in_lobby && hud_state_match(&member->play.state)->phase == (int32_t)phase;
}

static void start_match(Pair pair)
{
    room_member_choose(pair.hero, "I am ready");
    room_member_wait_for(pair.enemy, "Left is ready");
    assert_true(pair.hero->play.in_lobby);
    room_member_choose(pair.enemy, "I am ready");
    ROOM_WAIT_UNTIL(pair.driver, is_in_phase(pair.hero, PHASE_PLAY) && is_in_phase(pair.enemy, PHASE_PLAY));
    room_skip_seconds(pair.driver, 1);
}

static void play_first_stage(Pair pair)
{
    room_member_choose(pair.hero, "What to play");
    room_member_press(pair.hero, KEY(RIGHT));
    room_member_choose(pair.hero, "The Painted Orchard");
    room_member_wait_for(pair.hero, "One stage");
    room_member_wait_for(pair.enemy, "One stage");
    start_match(pair);
}

static void abandon_match(Pair pair)
{
    room_member_press(pair.hero, KEY(ESCAPE));
    room_member_choose(pair.hero, "The green room");
    room_member_choose(pair.enemy, "Agree");
    ROOM_WAIT_UNTIL(pair.driver, pair.hero->play.in_lobby && pair.enemy->play.in_lobby);
}

static void say(RoomMember *member, const char *text)
{
    room_member_press(member, KEY(T));
    room_member_type(member, text);
    room_member_press(member, KEY(RETURN));
}

static void a_name_is_asked_for_once_and_everyone_sees_it(void **state)
{
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    RoomMember *guest = room_enter(*state, "", SEAT_CHOICE_FIRST_FREE);
    assert_null(room_member_sees(host, "What is your name?"));
    assert_non_null(room_member_sees(guest, "What is your name?"));
    room_member_press(guest, KEY(T));
    room_member_type(guest, "Zoë ");
    room_member_press(guest, KEY(RETURN));
    assert_string_equal(guest->settings.current.name, "Zoë");
    assert_false(play_screen_wants_text_input(&guest->play));
    room_member_wait_for(host, "Zoë has joined.");
    assert_null(room_member_sees(host, "Guest"));
    SDL_strlcpy(guest->settings.current.name, "Zed", DISPLAY_NAME_SIZE);
    room_member_wait_for(host, "Zoë is now called Zed.");
}

static void the_lobby_s_whole_menu_is_in_view(void **state)
{
    RoomMember *host = room_enter(*state, "", SEAT_CHOICE_HERO);
    room_member_press(host, KEY(ESCAPE));
    room_member_choose(host, "What to play");
    room_member_press(host, KEY(RIGHT));
    room_member_press(host, KEY(RIGHT));
    room_member_press(host, KEY(RETURN));
    room_member_wait_for(host, "Handicap");
    assert_true(room_member_sees(host, "Start alone") && room_member_sees(host, "Your name"));
    assert_non_null(room_member_sees(host, "Leave"));
}

static void a_newcomer_reads_how_to_play_and_gives_a_name_later(void **state)
{
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    RoomMember *guest = room_enter(*state, "", SEAT_CHOICE_FIRST_FREE);
    room_member_press(guest, KEY(ESCAPE));
    assert_null(room_member_sees(host, "Your name"));
    room_member_choose(guest, "How to play");
    assert_true(room_member_sees(guest, "reach the end of each stage") &&
                room_member_sees(guest, "next body"));
    // As the hints in play name them, for a player on the arrows.
    assert_true(room_member_sees(guest, "ZXCV") && !room_member_sees(guest, "R Shift"));

    room_member_choose(host, "What to play");
    room_member_press(host, KEY(RIGHT));
    room_member_press(host, KEY(RIGHT));
    room_member_press(host, KEY(RETURN));
    room_member_wait_for(guest, "This is a duel");

    room_member_press(guest, KEY(RETURN));
    room_member_press(guest, KEY(RETURN));
    room_member_type(guest, "Zed");
    room_member_press(guest, KEY(RETURN));
    room_member_wait_for(host, "Zed");
    ROOM_WAIT_UNTIL(guest->driver, !room_member_sees(guest, "Your name"));
    assert_false(guest->play.room.me->ready);
}

static void roles_are_swapped_only_by_consent(void **state)
{
    Pair pair = meet(state);
    room_member_choose(pair.hero, "Swap roles");
    room_member_wait_for(pair.enemy, "Left asks to swap roles.");
    // It was meant for Ready.
    room_member_press(pair.enemy, KEY(RETURN));
    room_member_choose(pair.enemy, "Decline");
    room_member_wait_for(pair.hero, "Right said no.");
    assert_int_equal(pair.hero->play.room.me->part, ROLE_HERO);
    room_member_wait_for(pair.hero, "play the Understudy");
    room_member_choose(pair.hero, "Swap roles");
    room_member_choose(pair.enemy, "Agree");
    room_member_wait_for(pair.enemy, "you, as Tansy");
    room_member_wait_for(pair.hero, "you, as the Understudy");
}

static void assert_clock_beside(RoomMember *member, const char *card)
{
    room_member_wait_for(member, card);
    const LayoutLine *clock = room_member_sees(
        member, ui_format_time(hud_state_seconds_left(&member->play.state) * TICKS_PER_SECOND).text);
    if (!clock || !room_member_sees(member, "resumes"))
        fail_msg("the card that says \"%s\" hides the countdown", card);
    assert_string_equal(member->driver->test.layout.faults, "");
}

static void every_card_shows_a_pauses_countdown_and_gives_way_to_play(void **state)
{
    static const struct {
        const char *item, *text;
    } SETTINGS_PAGES[] = {
        {"Accessibility", "Larger text"}, {"Gamepads", "plugged in"}, {"Controls", "Jump with Space"}};
    Pair pair = meet(state);
    play_first_stage(pair);
    room_member_press(pair.hero, KEY(ESCAPE));
    assert_clock_beside(pair.enemy, "Left paused the game");
    room_member_choose(pair.hero, "A longer pause");
    assert_clock_beside(pair.enemy, "A longer pause?");
    room_member_choose(pair.enemy, "Agree");
    ROOM_WAIT_UNTIL(pair.driver, hud_state_seconds_left(&pair.enemy->play.state) > LONG_PAUSE_SECONDS / 2);

    room_member_choose(pair.enemy, "Settings");
    room_member_press(pair.enemy, KEY(ESCAPE));
    room_member_wait_for(pair.enemy, "I am ready");
    room_member_press(pair.enemy, KEY(ESCAPE)); // one too many, which must not say so
    room_member_choose(pair.enemy, "Controls");
    assert_clock_beside(pair.enemy, "They can all be changed");
    room_member_press(pair.enemy, KEY(ESCAPE));
    room_member_press(pair.enemy, KEY(T));
    pair.enemy->play.overlays.chat_field.keyboard.open = true;
    assert_clock_beside(pair.enemy, "Done");
    room_member_press(pair.enemy, KEY(ESCAPE));
    room_member_choose(pair.enemy, "Room options");
    assert_clock_beside(pair.enemy, "Copy the link");
    assert_true(room_member_sees(pair.enemy, "Left") && room_member_sees(pair.enemy, "Right"));
    room_member_press(pair.enemy, KEY(ESCAPE));
    room_member_choose(pair.enemy, "I am ready");
    room_member_wait_for(pair.enemy, "waiting for Left");
    room_member_choose(pair.enemy, "Settings");
    for (int page = 0; page < COUNT_OF(SETTINGS_PAGES); page++) {
        assert_clock_beside(pair.enemy, "Changes apply at once");
        room_member_choose(pair.enemy, SETTINGS_PAGES[page].item);
        assert_clock_beside(pair.enemy, SETTINGS_PAGES[page].text);
        room_member_press(pair.enemy, KEY(ESCAPE));
    }

    assert_null(room_member_sees(pair.hero, "minutes, if you both agree"));
    room_member_choose(pair.hero, "Right is ready");
    ROOM_WAIT_UNTIL(pair.driver, !is_in_phase(pair.enemy, PHASE_PAUSED));
    assert_null(pair.enemy->screen.self);
    assert_false(play_screen_shows_menu(&pair.enemy->play));
}

static void a_long_pause_with_a_bot_ends_when_the_person_is_ready(void **state)
{
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    room_member_choose(host, "Add a bot");
    room_member_choose(host, "What to play");
    room_member_press(host, KEY(RIGHT));
    room_member_choose(host, "The Painted Orchard");
    room_member_wait_for(host, "One stage");
    room_member_choose(host, "I am ready");
    ROOM_WAIT_UNTIL(host->driver, is_in_phase(host, PHASE_PLAY));
    room_member_press(host, KEY(ESCAPE));
    room_member_choose(host, "A longer pause");
    room_member_choose(host, " is ready");
    ROOM_WAIT_UNTIL(host->driver, is_in_phase(host, PHASE_COUNT_IN));
}

static void assert_covers_nothing(RoomMember *member, const char *text)
{
    Rect box = room_member_sees(member, text)->box;
    assert_true(box.y >= BELOW_THE_BOARDS);
    assert_true(box.x > STRIP_RIGHT || box.x + box.width < STRIP_LEFT);
    if (hud_shows_key_hints(&member->play.state))
        assert_true(box.y + box.height < BELOW_EVERY_FLOOR);
}

static void typing_moves_nobody_and_what_is_typed_stays_text(void **state)
{
    static const char TEXT[] = "%s %n {jump} 100%";
    Pair pair = meet(state);
    play_first_stage(pair);
    const Tableau *tableau = net_client_confirmed(game_session_client(pair.enemy->session));
    int32_t x = tableau->tansy.body.at.x;
    room_member_press(pair.hero, KEY(T));
    room_member_press(pair.enemy, KEY(T));
    room_member_send(pair.hero, key_event(KEY(D), true));
    room_member_press(pair.enemy, KEY(Z));
    room_member_type(pair.hero, TEXT);
    room_member_press(pair.hero, KEY(RETURN));
    room_member_wait_for(pair.enemy, TEXT);
    assert_covers_nothing(pair.enemy, TEXT);
    int32_t tick = net_client_confirmed(game_session_client(pair.enemy->session))->tick;
    ROOM_WAIT_UNTIL(pair.driver,
                    (tableau = net_client_confirmed(game_session_client(pair.enemy->session)))->tick >
                        tick + 20);
    assert_int_equal(tableau->tansy.body.at.x, x);
    assert_int_equal(tableau->glove.placard_until, 0);

    room_member_press(pair.enemy, KEY(ESCAPE));
    assert_false(play_screen_shows_menu(&pair.enemy->play));
    room_skip_seconds(pair.driver, 10);
    assert_null(room_member_sees(pair.enemy, TEXT));
    room_member_send(pair.hero, key_event(KEY(D), true));
    ROOM_WAIT_UNTIL(pair.driver, pair.enemy->play.state.frame->tableau.tansy.body.at.x > x);
}

static void the_chats_limits_are_shown_when_they_are_reached(void **state)
{
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    room_member_press(host, KEY(T));
    for (int letter = 0; letter < CHAT_CHARACTER_LIMIT + 9; letter++)
        room_member_type(host, "é");
    assert_non_null(room_member_sees(host, "200/200"));
    room_member_press(host, KEY(RETURN));
    const ChatLog *chat = host->play.room.chat;
    ROOM_WAIT_UNTIL(host->driver,
                    chat->count > 0 && chat_log_entry(chat, chat->count - 1)->line.kind == CHAT_SAID);
    assert_int_equal(SDL_utf8strlen(chat_log_entry(chat, chat->count - 1)->line.text), CHAT_CHARACTER_LIMIT);
    int32_t said = 1;
    for (; !room_member_sees(host, "Not sent: too fast."); said++) {
        int32_t count = chat->count;
        say(host, "again");
        ROOM_WAIT_UNTIL(host->driver, chat->count > count);
    }
    assert_true(said > CHAT_BURST);
    assert_string_equal(host->play.overlays.chat_field.text, "again");
    assert_null(room_member_sees(host, "ééé"));
    ROOM_WAIT_UNTIL(host->driver, (room_member_press(host, KEY(PAGEUP)), room_member_sees(host, "ééé")));
}

static void a_spectator_heckles_and_queues_and_can_be_muted(void **state)
{
    Pair pair = meet(state);
    RoomMember *watcher = room_enter(*state, "Gallery", SEAT_CHOICE_AUDIENCE);
    room_member_choose(watcher, "Join the queue");
    room_member_wait_for(pair.hero, "plays next");
    room_member_choose(pair.hero, "Room options");
    room_member_choose(pair.hero, "The audience");
    room_member_press(pair.hero, KEY(ESCAPE));
    play_first_stage(pair);
    ROOM_WAIT_UNTIL(pair.driver, is_in_phase(watcher, PHASE_PLAY));
    room_member_press(watcher, KEY(X));
    room_member_wait_for(pair.enemy, "Boo!");
    room_skip_seconds(pair.driver, 1);
    assert_covers_nothing(pair.enemy, "Boo!");
    say(watcher, "psst");
    room_member_wait_for(pair.enemy, "psst");
    assert_covers_nothing(pair.enemy, "psst");
    say(pair.enemy, "who said that");
    room_member_wait_for(pair.hero, "who said that");
    assert_null(room_member_sees(pair.hero, "psst"));
}

static void tap(RoomMember *member, const VirtualPad *pad, SDL_GameControllerButton button)
{
    pad_tap(pad, button);
    for (SDL_Event event; SDL_PollEvent(&event);)
        room_member_send(member, event);
    room_next_frame(member->driver);
}

// The on-screen keyboard's Done key is at the end of its last row.
static void type_a_letter(RoomMember *member, const VirtualPad *pad)
{
    tap(member, pad, SDL_CONTROLLER_BUTTON_A);
    tap(member, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(member, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(member, pad, SDL_CONTROLLER_BUTTON_A);
}

static void a_gamepad_alone_gives_a_name_chats_and_starts_a_match(void **state)
{
    RoomMember *host = room_enter(*state, "", SEAT_CHOICE_HERO);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    tap(host, &pad, SDL_CONTROLLER_BUTTON_X);
    tap(host, &pad, SDL_CONTROLLER_BUTTON_A);
    type_a_letter(host, &pad);
    assert_int_equal(SDL_utf8strlen(host->settings.current.name), 1);
    tap(host, &pad, SDL_CONTROLLER_BUTTON_BACK);
    type_a_letter(host, &pad);
    const ChatLog *chat = host->play.room.chat;
    ROOM_WAIT_UNTIL(host->driver,
                    chat->count > 0 && chat_log_entry(chat, chat->count - 1)->line.kind == CHAT_SAID);
    tap(host, &pad, SDL_CONTROLLER_BUTTON_A);
    ROOM_WAIT_UNTIL(host->driver, is_in_phase(host, PHASE_SCENE));
    pad_pull_out(&pad);
}

static void a_saved_run_goes_on_in_its_own_slot_after_another_match(void **state)
{
    const Content *content = ((RoomDriver *)*state)->test.content;
    give_saved_run(content, 1, 701);
    give_saved_run(content, 2, 702);
    Pair pair = meet(state);
    play_first_stage(pair);
    abandon_match(pair);

    room_member_choose(pair.enemy, "What to play");
    room_member_press(pair.enemy, KEY(LEFT));
    assert_true(room_member_sees(pair.enemy, "New run") && !room_member_sees(pair.enemy, "slot 2"));
    room_member_press(pair.enemy, KEY(ESCAPE));
    room_member_choose(pair.hero, "What to play");
    room_member_press(pair.hero, KEY(LEFT));
    room_member_choose(pair.hero, "slot 2");
    room_member_wait_for(pair.hero, "from Left’s save");
    room_member_wait_for(pair.enemy, "from Left’s save");
    start_match(pair);
    assert_int_equal(pair.enemy->play.state.frame->tableau.run.applause, 702);
    abandon_match(pair);

    assert_int_equal(home_slot(content, 1).save_state.run.earlier_ticks, 0);
    assert_true(home_slot(content, 2).save_state.run.earlier_ticks > 0);
    assert_null(home_slot(content, 3).stage);

    // They carry on without choosing again.
    room_member_wait_for(pair.hero, "from Left’s save");
    room_member_wait_for(pair.enemy, "from Left’s save");
    int64_t order = home_slot(content, 2).order;
    start_match(pair);
    assert_int_equal(pair.enemy->play.state.frame->tableau.run.applause, 702);
    abandon_match(pair);
    assert_true(home_slot(content, 2).order > order);
    assert_null(home_slot(content, 3).stage);
}

static void a_save_that_a_new_run_was_to_replace_is_not_offered_as_that_run(void **state)
{
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        give_saved_run(((RoomDriver *)*state)->test.content, slot, 0);
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    room_member_choose(host, "What to play");
    assert_true(room_member_sees(host, "Resume")->box.y < room_member_sees(host, "New run")->box.y);
    room_member_choose(host, "replaces slot 2");
    room_member_choose(host, "Start alone");
    ROOM_WAIT_UNTIL(host->driver, is_in_phase(host, PHASE_SCENE));
    net_client_return_to_lobby(game_session_client(host->session));
    ROOM_WAIT_UNTIL(host->driver, host->play.in_lobby);
    say(host, "and now");
    room_member_wait_for(host, "and now");
    assert_non_null(room_member_sees(host, "from the beginning"));
}

// The members share a data folder, so the maker's file is outside it, as one given to --edit may be.
static void a_guest_brings_a_stage_edits_it_and_the_host_keeps_it(void **state)
{
    Pair pair = meet(state);
    Path folder = scratch_create();
    Path path = path_format("%s/moor.tmj", folder.text);
    json_t *map = stage_document_blank(60, 18);
    maker_set_property(map, "title", json_string("The Moor"));
    maker_set_property(map, "author", json_string("Ada"));
    assert_true(stage_document_save(path.text, map, &(Error){0}));
    play_screen_bring_stage(&pair.enemy->play, path.text, false);
    room_member_wait_for(pair.hero, "The Moor, by Ada");
    room_member_wait_for(pair.enemy, "Edit the stage");
    assert_null(room_member_sees(pair.hero, "Edit the stage"));
    assert_string_equal(play_screen_file_to_edit(&pair.enemy->play).text, path.text);

    pair.enemy->play.editing = true;
    room_member_wait_for(pair.hero, "Right is editing the stage");
    assert_says(play_screen_room_note(&pair.enemy->play).text, "Left is waiting");
    maker_set_property(map, "title", json_string("The Heath"));
    assert_true(stage_document_save(path.text, map, &(Error){0}));
    json_decref(map);
    pair.enemy->play.editing = false;
    play_screen_bring_stage(&pair.enemy->play, path.text, false);
    room_member_wait_for(pair.enemy, "The Heath, by Ada");
    room_member_wait_for(pair.hero, "The Heath, by Ada");
    ROOM_WAIT_UNTIL(pair.driver, !pair.enemy->play.room.me->editing);
    start_match(pair);
    assert_string_equal(stage_title(pair.hero->play.state.frame->rules.level), "The Heath");
    abandon_match(pair);

    room_member_choose(pair.hero, "Keep the stage");
    room_member_wait_for(pair.hero, "Edit the stage");
    assert_true(scratch_says(path_player_data("stages/moor.tmj").text, "The Heath"));
    assert_null(room_member_sees(pair.hero, "Keep the stage"));
    assert_null(room_member_sees(pair.enemy, "Keep the stage"));
    scratch_remove(&folder);
}

static void reach_ending_menu(RoomMember *member)
{
    ROOM_WAIT_UNTIL(member->driver, is_in_phase(member, PHASE_ENDING));
    while (!room_member_sees(member, "The green room")) {
        room_member_press(member, KEY(ESCAPE));
        room_skip_seconds(member->driver, 1);
    }
}

static void leave_ending(RoomMember *member)
{
    reach_ending_menu(member);
    room_member_choose(member, "The green room");
}

static MedalSet stored_medals(void)
{
    Medals medals;
    assert_true(medals_load(&medals, &(Error){0}));
    return medals.earned;
}

static void the_queue_takes_the_losers_seat_before_any_rematch(void **state)
{
    give_stage("doorstep.tmj");
    Pair pair = meet(state);
    RoomMember *watcher = room_enter(*state, "Gallery", SEAT_CHOICE_AUDIENCE);
    room_member_choose(watcher, "Join the queue");
    room_member_choose(pair.hero, "What to play");
    room_member_press(pair.hero, KEY(RIGHT));
    room_member_choose(pair.hero, "doorstep");
    room_member_wait_for(pair.enemy, "doorstep");
    room_member_wait_for(pair.hero, "doorstep");
    start_match(pair);
    room_member_send(pair.hero, key_event(KEY(RIGHT), true));
    reach_ending_menu(pair.hero);
    assert_non_null(room_member_sees(pair.hero, "Gallery plays next"));
    assert_true(!room_member_sees(pair.hero, "Play it again") && !room_member_sees(pair.hero, "Swap roles"));

    // Even if it is asked for.
    input_queue_order(&pair.hero->input, 0, ORDER_AGAIN);
    room_member_wait_for(watcher, "everyone goes in");
    leave_ending(pair.enemy);
    room_member_wait_for(watcher, "you, as the Understudy");
    room_member_wait_for(pair.enemy, "you are number 1 in the queue");
    room_skip_seconds(pair.driver, 1);
    room_member_press(pair.enemy, KEY(RETURN));
    say(pair.enemy, "next time");
    room_member_wait_for(pair.enemy, "next time");
    assert_int_equal(pair.enemy->play.room.me->queue_place, 1);
}

static void best_results_and_medals_are_kept_match_after_match(void **state)
{
    give_stage("doorstep.tmj");
    Pair pair = meet(state);
    play_first_stage(pair);
    abandon_match(pair);

    room_member_choose(pair.hero, "What to play");
    room_member_choose(pair.hero, "doorstep");
    room_member_wait_for(pair.enemy, "doorstep");
    room_member_wait_for(pair.hero, "doorstep");
    start_match(pair);
    room_member_send(pair.hero, key_event(KEY(RIGHT), true));
    leave_ending(pair.hero);
    leave_ending(pair.enemy);
    ROOM_WAIT_UNTIL(pair.driver, pair.hero->play.in_lobby && pair.enemy->play.in_lobby);
    assert_says(home_text("bests.json").text, "doorstep@");
    assert_int_equal(pair.hero->play.room.me->tally.wins, 1);

    room_member_choose(pair.hero, "Swap roles");
    room_member_choose(pair.enemy, "Agree");
    room_member_choose(pair.enemy, "What to play");
    room_member_press(pair.enemy, KEY(RIGHT));
    room_member_press(pair.enemy, KEY(RIGHT));
    room_member_choose(pair.enemy, "The Flat Iron");
    room_member_wait_for(pair.hero, "The Flat Iron");
    room_member_wait_for(pair.enemy, "The Flat Iron");
    assert_int_equal(stored_medals(), 0);
    start_match(pair);
    // The Understudy is put into a boss as its fight begins.
    room_member_send(pair.enemy, key_event(KEY(RIGHT), true));
    ROOM_WAIT_UNTIL(pair.driver, stored_medals() & medal_bit(MEDAL_WALK_ON));
}

static void a_request_does_not_interrupt_play_until_the_pause_key_opens_it(void **state)
{
    Pair pair = meet(state);
    play_first_stage(pair);
    net_client_return_to_lobby(game_session_client(pair.hero->session));
    room_member_wait_for(pair.enemy, "Left asks to end this match.");
    assert_false(play_screen_shows_menu(&pair.enemy->play));
    room_member_press(pair.enemy, KEY(ESCAPE));
    assert_non_null(room_member_sees(pair.enemy, "Decline"));
}

static void a_refusal_is_explained_each_time(void **state)
{
    static const char REASON[] = "A bot cannot join while the room is locked.";
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    net_client_lock_room(game_session_client(host->session), true);
    ROOM_WAIT_UNTIL(host->driver, host->play.room.roster->locked);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_null(room_member_sees(host, REASON));
        room_member_choose(host, "Add a bot");
        assert_non_null(room_member_sees(host, REASON));
        room_skip_seconds(host->driver, 6);
    }
}

static void a_stage_that_is_not_reached_is_offered_only_for_a_double_bill(void **state)
{
    RoomMember *host = room_enter(*state, "Left", SEAT_CHOICE_HERO);
    room_member_choose(host, "What to play");
    room_member_press(host, KEY(RIGHT));
    assert_true(room_member_sees(host, "The Painted Orchard") && !room_member_sees(host, "The Flat Iron"));
    room_member_press(host, KEY(RIGHT));
    room_member_press(host, KEY(RIGHT));
    assert_non_null(room_member_sees(host, "The Flat Iron"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_guest_brings_a_stage_edits_it_and_the_host_keeps_it),
        ROOM_TEST(a_name_is_asked_for_once_and_everyone_sees_it),
        ROOM_TEST(the_lobby_s_whole_menu_is_in_view),
        ROOM_TEST(a_newcomer_reads_how_to_play_and_gives_a_name_later),
        ROOM_TEST(roles_are_swapped_only_by_consent),
        ROOM_TEST(every_card_shows_a_pauses_countdown_and_gives_way_to_play),
        ROOM_TEST(typing_moves_nobody_and_what_is_typed_stays_text),
        ROOM_TEST(the_chats_limits_are_shown_when_they_are_reached),
        ROOM_TEST(a_spectator_heckles_and_queues_and_can_be_muted),
        ROOM_TEST(a_gamepad_alone_gives_a_name_chats_and_starts_a_match),
        ROOM_TEST(a_saved_run_goes_on_in_its_own_slot_after_another_match),
        ROOM_TEST(a_save_that_a_new_run_was_to_replace_is_not_offered_as_that_run),
        ROOM_TEST(a_long_pause_with_a_bot_ends_when_the_person_is_ready),
        ROOM_TEST(the_queue_takes_the_losers_seat_before_any_rematch),
        ROOM_TEST(best_results_and_medals_are_kept_match_after_match),
        ROOM_TEST(a_request_does_not_interrupt_play_until_the_pause_key_opens_it),
        ROOM_TEST(a_refusal_is_explained_each_time),
        ROOM_TEST(a_stage_that_is_not_reached_is_offered_only_for_a_double_bill),
    };
    return cmocka_run_group_tests(tests, room_driver_create, room_driver_destroy);
}
