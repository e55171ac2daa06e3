#include "gallery.h"

#include "gallery_main_menu.h"
#include "gallery_room.h"
#include "game/show.h"
#include "screens/overlays/overlays.h"

#include "screens/play/play_view.h"
#include "sim/duel_casting.h"
#include "sim/glove.h"
#include "support/show_stages.h"

#include <stdlib.h>

typedef enum { AS_TANSY, AS_UNDERSTUDY, AS_BOTH, AS_SPECTATOR, AS_HOST_ALONE } Viewer;

typedef struct {
    const char *name;
    RoomPicture room; // drawn over the match, or in its place
    bool reconnecting, stepped_in, reading, keys, graph, dev;
    bool casting, disconnected, new_take, high, server_lost, opening_night, takes_page, has_picked;
    Viewer viewer;
    int32_t act, marks; // chalk marks to skip
    Phase phase;
    Outcome outcome;
    int32_t double_bill;
    int32_t duel_round, duel_half, head_start;
    Verdict verdict;
    int scene_steps; // of a scene, to skip
    StageResult last_stage;
} Picture;

static const Picture PICTURES[] = {
    {"hud-opening", .viewer = AS_HOST_ALONE, .phase = PHASE_PLAY},
    {"hud-sign", .viewer = AS_HOST_ALONE, .phase = PHASE_PLAY, .reading = true},
    {"hud-tansy", .marks = 3, .phase = PHASE_PLAY},
    {"hud-understudy", .viewer = AS_UNDERSTUDY, .marks = 3, .phase = PHASE_PLAY},
    {"hud-couch", .viewer = AS_BOTH, .act = 1, .marks = 1, .phase = PHASE_PLAY, .stepped_in = true},
    {"hud-casting", .viewer = AS_BOTH, .marks = 1, .phase = PHASE_PLAY, .casting = true},
    {"hud-loft", .act = 2, .marks = 2, .phase = PHASE_PLAY, .dev = true},
    {"hud-audience", .viewer = AS_SPECTATOR, .act = 3, .phase = PHASE_PLAY, .graph = true},
    {"hud-new-take", .marks = 1, .phase = PHASE_PLAY, .new_take = true, .high = true},
    {"rehearsal", .viewer = AS_UNDERSTUDY, .phase = PHASE_REHEARSAL},
    {"pause", .marks = 1, .phase = PHASE_PAUSED},
    {"pause-keys", .marks = 1, .phase = PHASE_PAUSED, .keys = true},
    {"room-menu-host", .marks = 1, .phase = PHASE_PAUSED, .room = ROOM_PICTURE_HOST_OPTIONS},
    {"room-menu-joiner", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_PLAY,
     .room = ROOM_PICTURE_GUEST_OPTIONS},
    {"chat", .marks = 3, .phase = PHASE_PLAY, .room = ROOM_PICTURE_CHAT},
    {"chat-typing", .viewer = AS_UNDERSTUDY, .marks = 3, .phase = PHASE_PLAY, .room = ROOM_PICTURE_TYPING},
    {"consent-pause", .marks = 1, .phase = PHASE_PAUSED, .room = ROOM_PICTURE_LONG_PAUSE},
    {"consent-abandon", .marks = 1, .phase = PHASE_PAUSED, .room = ROOM_PICTURE_ABANDON},
    {"lobby", .room = ROOM_PICTURE_LOBBY},
    {"lobby-alone", .room = ROOM_PICTURE_ALONE},
    {"lobby-name", .room = ROOM_PICTURE_NAME},
    {"lobby-how-to-play", .room = ROOM_PICTURE_HOW_TO_PLAY},
    {"lobby-crowded", .room = ROOM_PICTURE_CROWDED},
    {"lobby-swap", .room = ROOM_PICTURE_SWAP},
    {"lobby-choose-show", .room = ROOM_PICTURE_CHOOSE_SHOW},
    {"lobby-choose-stage", .room = ROOM_PICTURE_CHOOSE_STAGE},
    {"lobby-choose-duel", .room = ROOM_PICTURE_CHOOSE_DUEL},
    {"lobby-downloading", .room = ROOM_PICTURE_DOWNLOADING},
    {"reconnecting", .marks = 1, .phase = PHASE_PLAY, .reconnecting = true},
    {"waiting", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_WAITING},
    {"waiting-dropped", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_WAITING, .disconnected = true},
    {"count-in", .marks = 1, .phase = PHASE_COUNT_IN},
    {"scene-opening", .viewer = AS_HOST_ALONE, .phase = PHASE_SCENE, .scene_steps = 6},
    {"scene-sea", .act = 1, .phase = PHASE_SCENE, .scene_steps = 5},
    {"scene-loft", .act = 2, .phase = PHASE_SCENE, .scene_steps = 7},
    {"scene-pit", .act = 3, .phase = PHASE_SCENE, .scene_steps = 8},
    {"scene-won", .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .scene_steps = 9},
    {"scene-out-of-takes", .phase = PHASE_ENDING, .outcome = OUTCOME_OUT_OF_TAKES, .scene_steps = 2},
    {"scene-curtain", .phase = PHASE_ENDING, .outcome = OUTCOME_CURTAIN, .scene_steps = 5},
    {"review", .viewer = AS_HOST_ALONE, .act = 1, .phase = PHASE_SCENE,
     .last_stage = {.ticks = 9400, .applause = 99000, .hits_taken = 4}},
    {"review-couch", .viewer = AS_BOTH, .act = 2, .phase = PHASE_SCENE,
     .last_stage = {.ticks = 9400, .applause = 400, .hits_taken = 9, .takes_lost = 2, .notices = 9}},
    {"review-finale", .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .scene_steps = SCENE_STEP_CAP,
     .last_stage = {.ticks = 3000, .applause = 99000}},
    {"page-taken", .viewer = AS_HOST_ALONE, .marks = 1, .phase = PHASE_PLAY, .takes_page = true},
    {"tricks", .act = 1, .phase = PHASE_TRICKS},
    {"tricks-waiting", .act = 1, .marks = 1, .phase = PHASE_TRICKS, .has_picked = true},
    {"tricks-couch", .viewer = AS_BOTH, .act = 1, .phase = PHASE_TRICKS},
    {"ending-won", .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .scene_steps = SCENE_STEP_CAP},
    {"ending-out-of-takes", .viewer = AS_HOST_ALONE, .phase = PHASE_ENDING, .outcome = OUTCOME_OUT_OF_TAKES,
     .scene_steps = SCENE_STEP_CAP},
    {"ending-opening-night", .act = 1, .phase = PHASE_ENDING, .outcome = OUTCOME_OUT_OF_TAKES,
     .scene_steps = SCENE_STEP_CAP, .opening_night = true},
    {"ending-curtain", .viewer = AS_UNDERSTUDY, .phase = PHASE_ENDING, .outcome = OUTCOME_CURTAIN,
     .scene_steps = SCENE_STEP_CAP},
    {"ending-abandoned", .viewer = AS_UNDERSTUDY, .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON,
     .scene_steps = SCENE_STEP_CAP, .server_lost = true},
    {"half-time", .phase = PHASE_HALF_TIME, .double_bill = 2},
    {"double-bill", .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .double_bill = 2},
    {"duel-casting", .viewer = AS_BOTH, .phase = PHASE_CASTING, .duel_round = 1},
    {"duel-head-start", .phase = PHASE_CASTING, .duel_round = 1, .head_start = -2},
    {"duel-casting-second", .viewer = AS_UNDERSTUDY, .phase = PHASE_CASTING, .duel_round = 2, .duel_half = 1},
    {"duel-briefing", .viewer = AS_BOTH, .phase = PHASE_COUNT_IN, .duel_round = 1},
    {"duel-count-in", .viewer = AS_BOTH, .phase = PHASE_COUNT_IN, .duel_round = 2},
    {"duel-fight", .viewer = AS_BOTH, .phase = PHASE_PLAY, .duel_round = 3, .duel_half = 1, .head_start = 1},
    {"duel-audience", .viewer = AS_SPECTATOR, .phase = PHASE_PLAY, .duel_round = 2},
    {"duel-waiting", .viewer = AS_UNDERSTUDY, .phase = PHASE_WAITING, .disconnected = true, .duel_round = 2},
    {"duel-half", .viewer = AS_BOTH, .phase = PHASE_DUEL_RESULT, .duel_round = 1},
    {"duel-by-clearing", .phase = PHASE_DUEL_RESULT, .duel_round = 2, .duel_half = 1,
     .verdict = VERDICT_CLEARED},
    {"duel-by-card", .viewer = AS_BOTH, .phase = PHASE_DUEL_RESULT, .duel_round = 3, .duel_half = 1,
     .head_start = 1, .verdict = VERDICT_CARD},
    {"duel-by-time", .viewer = AS_UNDERSTUDY, .phase = PHASE_DUEL_RESULT, .duel_round = 5, .duel_half = 1,
     .verdict = VERDICT_TIME},
    {"duel-by-folding", .viewer = AS_SPECTATOR, .phase = PHASE_DUEL_RESULT, .duel_round = 2, .duel_half = 1,
     .verdict = VERDICT_FOLDED},
    {"duel-dead-heat", .phase = PHASE_DUEL_RESULT, .duel_round = 2, .duel_half = 1, .verdict = VERDICT_TIE},
    {"duel-ending", .viewer = AS_BOTH, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .duel_round = 5,
     .duel_half = 1, .verdict = VERDICT_CARD},
    {"duel-forfeit", .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .duel_round = 1,
     .verdict = VERDICT_FORFEIT},
};

typedef struct {
    Input input;
    UiContext ui;
    Show show;
    Frame frame;
    Roster roster;
    NetStats net_stats;
    Collection collection;
    PlayView view;
} GalleryFixture;

int gallery_count(void)
{
    return main_menu_picture_count() + COUNT_OF(PICTURES);
}

const char *gallery_name(int index)
{
    int pages = main_menu_picture_count();
    return index < pages ? main_menu_picture_name(index) : PICTURES[index - pages].name;
}

static void play_ticks(GalleryFixture *fixture, const Picture *picture, int ticks, Intent hero,
                       Intent understudy)
{
    understudy.control = (uint8_t)fixture->show.stage.tableau.glove.control;
    ShowInput input = {
        {hero, understudy}, {picture->phase != PHASE_REHEARSAL, picture->viewer != AS_HOST_ALONE}, false};
    for (int tick = 0; tick < ticks; tick++)
        show_step(&fixture->show, &input);
}

// NULL if none is in view.
static const Actor *playable_actor(const Show *show)
{
    Rules rules = show_rules(show);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        if (glove_check_body(&rules, &show->stage.tableau, slot).refusal == REFUSAL_NONE)
            return &show->stage.tableau.actors[slot];
    return NULL;
}

static void play_to_position(GalleryFixture *fixture, const Picture *picture)
{
    Tableau *tableau = &fixture->show.stage.tableau;
    const Intent idle = {0};
    play_ticks(fixture, picture, picture->marks || picture->reading || picture->act ? 280 : 100, idle, idle);
    for (int32_t mark = 0; mark < picture->marks; mark++)
        play_ticks(fixture, picture, 1, (Intent){.order = ORDER_DEV_NEXT_MARK}, idle);
    for (int tick = 0; picture->marks && tick < 90 && !playable_actor(&fixture->show); tick++)
        play_ticks(fixture, picture, 1, (Intent){.held = BUTTON_RIGHT}, idle);
    for (int tick = 0; picture->reading && tick < 200 && tableau->tansy.using == NO_THING; tick++)
        play_ticks(fixture, picture, 1, (Intent){.held = BUTTON_RIGHT, .pressed = BUTTON_CONTEXT}, idle);
    const Actor *body = playable_actor(&fixture->show);
    if (body)
        tableau->glove.at =
            (Point){body->body.at.x - tableau->view.x, body->body.at.y - tableau->view.y - PX(170)};
    if (picture->casting)
        play_ticks(fixture, picture, 1, idle, (Intent){.pressed = BUTTON_SECOND_MOVE});
    if (picture->stepped_in)
        play_ticks(fixture, picture, 1, idle, (Intent){.pressed = BUTTON_CONTEXT});
}

static void invent_scores(Tableau *tableau, const Picture *picture)
{
    MatchState *match = &tableau->match;
    match->phase = (int32_t)picture->phase;
    match->phase_until =
        picture->phase == PHASE_PAUSED || picture->phase == PHASE_COUNT_IN ? match->clock + 150 : 0;
    match->outcome = (int32_t)picture->outcome;
    match->last_stage = picture->last_stage;
    match->double_bill = picture->double_bill;
    match->scores_contest = picture->double_bill != 0;
    match->hero_seat = picture->double_bill == 2;
    match->seats[0] = (Seat){.present = true,
                             .pauses_left = 2,
                             .offers = {TRICK_LONG_GLIDE, TRICK_RICOCHET},
                             .picks_left = 2,
                             .applause = 8240,
                             .hits_taken = 9,
                             .ticks = 7300,
                             .cleared = 1,
                             .takes = 2,
                             .notices = 11};
    match->seats[1] = (Seat){.present = true,
                             .pauses_left = 3,
                             .offers = {TRICK_DEEP_CUFF, TRICK_OLD_HAND},
                             .picks_left = 1,
                             .applause = 7615,
                             .hits_taken = 14,
                             .ticks = 6100,
                             .notices = 6};
    if (picture->phase == PHASE_HALF_TIME)
        match->seats[0].notices = match->seats[1].applause = 0;
    if (picture->duel_round || (picture->marks == 0 && picture->phase != PHASE_ENDING))
        return;
    tableau->run = (Run){.applause = 4860,
                         .jeers = 20,
                         .takes = 2,
                         .buttons = 17,
                         .items = 1 << ITEM_BRASS_KEY,
                         .tricks = picture->act ? 1 << TRICK_WIDE_REACH | 1 << TRICK_LONG_WIRE : 0,
                         .secrets = 1,
                         .hits_taken = 9,
                         .stages_cleared = tableau->match.act,
                         .takes_lost_to_hits = 2,
                         .opening_night = picture->opening_night,
                         .earlier_ticks = 9000,
                         .notices = tableau->glove.present * 7};
    if (picture->has_picked) {
        tableau->run.tricks = ALL_TRICKS;
        match->seats[0].picks_left = 0;
    }
    tableau->tansy.card = 9;
    if (picture->high)
        tableau->tansy.body.at = (Point){tableau->view.x + PX(CENTRE_X), tableau->view.y + PX(120)};
    tableau->multiplier = 3;
    tableau->combo_until = tableau->tick + 170;
}

// Seat 0 is Tansy, and wins whatever has been decided.
static void invent_duel(Frame *frame, const Picture *picture)
{
    static const DuelHalf HALVES[VERDICT_COUNT][SEAT_COUNT] = {
        [VERDICT_NONE] = {{true, false, 2, 0, 5, 12}, {true, true, 4, 1873, 12, 12}},
        [VERDICT_CLEARED] = {{true, true, 7, 2410, 12, 12}, {true, false, 3, 2700, 9, 12}},
        [VERDICT_CARD] = {{true, true, 2, 2410, 12, 12}, {true, true, 4, 1873, 12, 12}},
        [VERDICT_TIME] = {{true, true, 4, 1702, 12, 12}, {true, true, 4, 1873, 12, 12}},
        [VERDICT_FOLDED] = {{true, false, 12, 1500, 9, 12}, {true, false, 6, 2700, 7, 14}},
        [VERDICT_TIE] = {{true, false, 12, 1500, 6, 12}, {true, false, 6, 2700, 7, 14}},
    };
    MatchState *match = &frame->tableau.match;
    Duel *duel = &match->duel;
    bool decided = picture->verdict != VERDICT_NONE && picture->verdict != VERDICT_FORFEIT;
    *duel = (Duel){.round = picture->duel_round,
                   .half = picture->duel_half,
                   .catch_up = true,
                   .rounds_won = {(picture->duel_round - 1) / 2 + decided, picture->duel_round / 2},
                   .verdict = (int32_t)picture->verdict};
    duel_set_head_start(&frame->rules, &frame->tableau, picture->head_start);
    if (picture->phase != PHASE_CASTING && picture->phase != PHASE_COUNT_IN)
        duel->halves[0] = HALVES[picture->verdict][0];
    if (picture->duel_half == 1)
        duel->halves[1] = HALVES[picture->verdict][1];
    match->phase_since = match->clock - 3 * TICKS_PER_SECOND;
    if (picture->phase == PHASE_CASTING || picture->phase == PHASE_WAITING)
        match->phase_until = match->clock + 18 * TICKS_PER_SECOND;
}

static HudState build_hud_state(GalleryFixture *fixture, const Picture *picture)
{
    Viewer viewer = picture->viewer;
    fixture->frame = (Frame){.rules = show_rules(&fixture->show),
                             .role = viewer == AS_UNDERSTUDY,
                             .tableau = fixture->show.stage.tableau,
                             .fraction = 1};
    invent_scores(&fixture->frame.tableau, picture);
    if (picture->duel_round)
        invent_duel(&fixture->frame, picture);
    bool hero_away = picture->phase == PHASE_WAITING || picture->phase == PHASE_REHEARSAL;
    fixture->roster = (Roster){.kind = picture->duel_round    ? MATCH_DUEL
                                       : picture->double_bill ? MATCH_DOUBLE_BILL
                                                              : MATCH_SHOW,
                               .names = {"Stage Left", "Stage Right"},
                               .taken = {!hero_away || picture->disconnected, viewer != AS_HOST_ALONE},
                               .disconnected = {picture->disconnected}};
    fixture->net_stats = (NetStats){.rtt_ms = 84,
                                    .others_delay_ms = 133,
                                    .loss = 0.02F,
                                    .corrections = 3,
                                    .bad = viewer == AS_UNDERSTUDY && !hero_away};
    for (int i = 0; i < NET_STATS_SAMPLES; i++)
        fixture->net_stats.history[i] = (NetStatsSample){(float)(70 + i * 37 % 23), i % 17 ? 0 : 0.06F,
                                                         i % 41 == 0, i / 40 == 1 ? 150 : 133};
    bool first = viewer == AS_TANSY || viewer == AS_BOTH || viewer == AS_HOST_ALONE;
    return (HudState){.frame = &fixture->frame,
                      .roster = &fixture->roster,
                      .net_stats = &fixture->net_stats,
                      .playlist = &fixture->show.playlist,
                      .collection = picture->duel_round ? NULL : &fixture->collection,
                      .players = {first ? 0 : NO_PLAYER, viewer == AS_BOTH         ? 1
                                                         : viewer == AS_UNDERSTUDY ? 0
                                                                                   : NO_PLAYER},
                      .invite_address = viewer == AS_HOST_ALONE || hero_away ? "192.168.1.20:7490" : "",
                      .online = viewer != AS_BOTH,
                      .lobby = viewer == AS_BOTH ? NULL : room_picture_view(),
                      .hosting = viewer == AS_HOST_ALONE || hero_away,
                      .server_lost = picture->server_lost,
                      .dev = picture->dev,
                      .new_best = picture->outcome == OUTCOME_WON,
                      .fill_in_bot = hero_away ? FILL_IN_BOT_AVAILABLE : FILL_IN_BOT_UNAVAILABLE};
}

static void advance_view(GalleryFixture *fixture, const HudState *state, int tenths)
{
    for (int tenth = 0; tenth < tenths; tenth++) {
        fixture->ui.seconds += 0.1;
        play_view_update(&fixture->view, &fixture->ui, state);
    }
}

static bool draw_session(GalleryFixture *fixture, const Content *content, const Picture *picture,
                         Error *error)
{
    PlayView *view = &fixture->view;
    Playlist playlist = content->playlist;
    if (picture->duel_round && !content_duel_playlist(content, NULL, &playlist, error))
        return false;
    show_open(&fixture->show, &playlist,
              &(MatchSetup){.seed = 1,
                            .first_act = show_act_start(content, picture->act),
                            .dev = true,
                            .duel = picture->duel_round != 0});
    play_to_position(fixture, picture);
    if (picture->duel_round && picture->phase != PHASE_CASTING)
        play_ticks(fixture, picture, picture->phase == PHASE_COUNT_IN ? 2 : 240,
                   (Intent){.order = ORDER_PICK_FIRST}, (Intent){.pressed = BUTTON_ATTACK});
    input_set_player_count(&fixture->input, picture->viewer == AS_BOTH ? 2 : 1);
    HudState state = build_hud_state(fixture, picture);
    fixture->frame.tableau.match.phase =
        picture->phase == PHASE_WAITING ? PHASE_PLAY : (int32_t)picture->phase;
    // The rules of a match are shown first.
    if (picture->duel_round != 1 || picture->phase != PHASE_CASTING)
        view->explained = fixture->roster.kind;
    advance_view(fixture, &state, 60);
    fixture->frame.tableau.match.phase = (int32_t)picture->phase;
    for (int step = 0; step < picture->scene_steps && !scene_is_over(&view->scene); step++) {
        scene_advance(&view->scene, &fixture->ui);
        advance_view(fixture, &state, 100);
    }
    if (picture->takes_page)
        thing_spend(&fixture->frame.tableau, show_stage_page(fixture->frame.rules.level));
    fixture->frame.events[0].kind = picture->new_take ? EVENT_NEW_TAKE : EVENT_CORK_DUCKED;
    fixture->frame.event_count = picture->marks > 0 && picture->phase == PHASE_PLAY;
    advance_view(fixture, &state, 1);
    fixture->frame.event_count = 0;
    advance_view(fixture, &state, 5);
    view->shows_controls = picture->keys;
    view->covered = room_picture_covers_match(picture->room);
    view->hud.shows_net_graph = picture->graph;
    view->hud.shows_hitboxes = picture->dev;
    bool drawn = play_view_draw(view, &fixture->ui, &state, error);
    if (picture->room != ROOM_PICTURE_NONE)
        room_picture_draw_over_match(&fixture->ui, picture->room,
                                     hud_free_space(&view->hud, &fixture->ui, &state));
    if (view->covered || play_view_shows_menu(view))
        match_clock_draw(&fixture->ui, &state);
    if (picture->reconnecting)
        reconnecting_draw(&fixture->ui, 42);
    play_view_close(view);
    return drawn;
}

bool gallery_draw(Canvas *canvas, StageRenderer *renderer, const Content *content, int index, Error *error)
{
    int pages = main_menu_picture_count();
    GalleryFixture *fixture = calloc(1, sizeof *fixture);
    if (!fixture)
        return error_set(error, "out of memory");
    input_open(&fixture->input);
    fixture->ui = (UiContext){
        .canvas = canvas, .stage_renderer = renderer, .input = &fixture->input, .seconds = 20.0 * index};
    canvas_begin(canvas);
    bool drawn = ui_load_art(&fixture->ui, error);
    if (drawn && index < pages)
        drawn = main_menu_picture_draw(&fixture->ui, content, index, error);
    else if (drawn && PICTURES[index - pages].room >= ROOM_PICTURE_LOBBY)
        room_picture_draw_lobby(&fixture->ui, content, PICTURES[index - pages].room);
    else if (drawn)
        drawn = draw_session(fixture, content, &PICTURES[index - pages], error);
    ui_unload_art(&fixture->ui);
    free(fixture);
    return drawn;
}
