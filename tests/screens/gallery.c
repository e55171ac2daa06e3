#include "gallery.h"

#include "gallery_playbill.h"
#include "game/show.h"
#include "screens/cards/company.h"
#include "screens/cards/reconnecting.h"
#include "screens/performance/auditorium.h"
#include "sim/glove.h"

#include <stdlib.h>

typedef enum { AS_TANSY, AS_UNDERSTUDY, AS_BOTH, AS_AUDIENCE, AS_HOST_ALONE } Viewer;

typedef struct {
    const char *name;
    bool company, reconnecting, stepped_in, reading, keys, graph, dev;
    bool dropped, new_take, high, abandoned;
    Viewer viewer;
    int32_t act, marks; // chalk marks to skip
    Phase phase;
    Outcome outcome;
    int32_t double_bill;
    int cards; // of a scene, to pass
} Picture;

static const Picture PICTURES[] = {
    {"hud-opening", .viewer = AS_HOST_ALONE, .phase = PHASE_PLAY},
    {"hud-sign", .viewer = AS_HOST_ALONE, .phase = PHASE_PLAY, .reading = true},
    {"hud-tansy", .marks = 3, .phase = PHASE_PLAY},
    {"hud-understudy", .viewer = AS_UNDERSTUDY, .marks = 3, .phase = PHASE_PLAY},
    {"hud-couch", .viewer = AS_BOTH, .act = 1, .marks = 1, .phase = PHASE_PLAY, .stepped_in = true},
    {"hud-loft", .act = 2, .marks = 2, .phase = PHASE_PLAY, .dev = true},
    {"hud-audience", .viewer = AS_AUDIENCE, .act = 3, .phase = PHASE_PLAY, .graph = true},
    {"hud-new-take", .marks = 1, .phase = PHASE_PLAY, .new_take = true, .high = true},
    {"rehearsal", .viewer = AS_UNDERSTUDY, .phase = PHASE_REHEARSAL},
    {"pause", .marks = 1, .phase = PHASE_PAUSED},
    {"pause-keys", .marks = 1, .phase = PHASE_PAUSED, .keys = true},
    {"company-host", .marks = 1, .phase = PHASE_PLAY, .company = true},
    {"company-guest", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_PLAY, .company = true},
    {"reconnecting", .marks = 1, .phase = PHASE_PLAY, .reconnecting = true},
    {"waiting", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_WAITING},
    {"waiting-dropped", .viewer = AS_UNDERSTUDY, .marks = 1, .phase = PHASE_WAITING, .dropped = true},
    {"count-in", .marks = 1, .phase = PHASE_COUNT_IN},
    {"scene-opening", .viewer = AS_HOST_ALONE, .phase = PHASE_SCENE, .cards = 6},
    {"scene-sea", .act = 1, .phase = PHASE_SCENE, .cards = 5},
    {"scene-loft", .act = 2, .phase = PHASE_SCENE, .cards = 7},
    {"scene-pit", .act = 3, .phase = PHASE_SCENE, .cards = 8},
    {"scene-won", .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .cards = 9},
    {"scene-out-of-takes", .phase = PHASE_ENDING, .outcome = OUTCOME_OUT_OF_TAKES, .cards = 2},
    {"scene-curtain", .phase = PHASE_ENDING, .outcome = OUTCOME_CURTAIN, .cards = 5},
    {"tricks", .act = 1, .phase = PHASE_TRICKS},
    {"tricks-couch", .viewer = AS_BOTH, .act = 1, .phase = PHASE_TRICKS},
    {"ending-won", .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .cards = DIRECTION_CAP},
    {"ending-out-of-takes", .viewer = AS_HOST_ALONE, .phase = PHASE_ENDING, .outcome = OUTCOME_OUT_OF_TAKES,
     .cards = DIRECTION_CAP},
    {"ending-curtain", .viewer = AS_UNDERSTUDY, .phase = PHASE_ENDING, .outcome = OUTCOME_CURTAIN,
     .cards = DIRECTION_CAP},
    {"ending-abandoned", .viewer = AS_UNDERSTUDY, .act = 3, .phase = PHASE_ENDING, .outcome = OUTCOME_WON,
     .cards = DIRECTION_CAP, .abandoned = true},
    {"half-time", .phase = PHASE_HALF_TIME, .double_bill = 2},
    {"double-bill", .phase = PHASE_ENDING, .outcome = OUTCOME_WON, .double_bill = 2},
};

typedef struct {
    Input input;
    Kit kit;
    Show show;
    Frame frame;
    Company company;
    LineFigures line;
    Auditorium auditorium;
} Studio;

int gallery_count(void)
{
    return playbill_picture_count() + COUNT_OF(PICTURES);
}

const char *gallery_name(int index)
{
    int pages = playbill_picture_count();
    return index < pages ? playbill_picture_name(index) : PICTURES[index - pages].name;
}

static void play_ticks(Studio *studio, const Picture *picture, int ticks, Intent hero, Intent understudy)
{
    understudy.control = (uint8_t)studio->show.stage.tableau.glove.control;
    ShowInput input = {
        {hero, understudy}, {picture->phase != PHASE_REHEARSAL, picture->viewer != AS_HOST_ALONE}, false};
    for (int tick = 0; tick < ticks; tick++)
        show_step(&studio->show, &input);
}

// NULL if none is in view.
static const Actor *playable_actor(const Show *show)
{
    Rules rules = show_rules(show);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        if (glove_weigh_body(&rules, &show->stage.tableau, slot).refusal == REFUSAL_NONE)
            return &show->stage.tableau.actors[slot];
    return NULL;
}

static void play_to_the_spot(Studio *studio, const Picture *picture)
{
    Tableau *tableau = &studio->show.stage.tableau;
    const Intent idle = {0};
    play_ticks(studio, picture, picture->marks || picture->reading || picture->act ? 280 : 100, idle, idle);
    for (int32_t mark = 0; mark < picture->marks; mark++)
        play_ticks(studio, picture, 1, (Intent){.order = ORDER_DEV_NEXT_MARK}, idle);
    for (int tick = 0; picture->marks && tick < 90 && !playable_actor(&studio->show); tick++)
        play_ticks(studio, picture, 1, (Intent){.held = BUTTON_RIGHT}, idle);
    for (int tick = 0; picture->reading && tick < 200 && tableau->tansy.using == NO_THING; tick++)
        play_ticks(studio, picture, 1, (Intent){.held = BUTTON_RIGHT, .pressed = BUTTON_CONTEXT}, idle);
    const Actor *body = playable_actor(&studio->show);
    if (body)
        tableau->glove.at =
            (Point){body->body.at.x - tableau->view.x, body->body.at.y - tableau->view.y - PX(170)};
    if (picture->stepped_in)
        play_ticks(studio, picture, 1, idle, (Intent){.pressed = BUTTON_CONTEXT});
}

static void make_up_figures(Tableau *tableau, const Picture *picture)
{
    Bill *bill = &tableau->bill;
    bill->phase = (int32_t)picture->phase;
    bill->phase_until =
        picture->phase == PHASE_PAUSED || picture->phase == PHASE_COUNT_IN ? bill->clock + 150 : 0;
    bill->outcome = (int32_t)picture->outcome;
    bill->double_bill = picture->double_bill;
    bill->hero_seat = picture->double_bill == 2;
    bill->seats[0] = (Seat){true, 2, false, {TRICK_LONG_GLIDE, TRICK_RICOCHET}, 2, 8240, 11};
    bill->seats[1] = (Seat){true, 3, false, {TRICK_DEEP_CUFF, TRICK_OLD_HAND}, 1, 7615, 6};
    if (picture->marks == 0 && picture->phase != PHASE_ENDING)
        return;
    tableau->run = (Run){.applause = 4860,
                         .jeers = 20,
                         .takes = 2,
                         .buttons = 17,
                         .items = 1 << ITEM_BRASS_KEY,
                         .tricks = picture->act ? 1 << TRICK_WIDE_REACH | 1 << TRICK_LONG_WIRE : 0,
                         .secrets = 1,
                         .hits_taken = 9,
                         .stages_cleared = picture->act,
                         .earlier_ticks = 9000,
                         .notices = tableau->glove.present * 7};
    tableau->tansy.card = 9;
    if (picture->high)
        tableau->tansy.body.at = (Point){tableau->view.x + PX(CENTRE_X), tableau->view.y + PX(120)};
    tableau->multiplier = 3;
    tableau->chain_until = tableau->tick + 170;
}

static Moment seat_the_viewer(Studio *studio, const Picture *picture)
{
    Viewer viewer = picture->viewer;
    studio->frame = (Frame){.rules = show_rules(&studio->show),
                            .role = viewer == AS_UNDERSTUDY,
                            .tableau = studio->show.stage.tableau,
                            .fraction = 1};
    make_up_figures(&studio->frame.tableau, picture);
    bool hero_away = picture->phase == PHASE_WAITING || picture->phase == PHASE_REHEARSAL;
    studio->company = (Company){.names = {"Stage Left", "Stage Right"},
                                .taken = {!hero_away || picture->dropped, viewer != AS_HOST_ALONE},
                                .away = {picture->dropped}};
    studio->line = (LineFigures){
        .rtt_ms = 84, .loss = 0.02F, .corrections = 3, .bad = viewer == AS_UNDERSTUDY && !hero_away};
    for (int i = 0; i < LINE_SAMPLES; i++)
        studio->line.history[i] = (LineSample){(float)(70 + i * 37 % 23), i % 17 ? 0 : 0.06F, i % 41 == 0};
    bool first = viewer == AS_TANSY || viewer == AS_BOTH || viewer == AS_HOST_ALONE;
    return (Moment){.frame = &studio->frame,
                    .company = &studio->company,
                    .line = &studio->line,
                    .players = {first ? 0 : NO_PLAYER, viewer == AS_BOTH         ? 1
                                                       : viewer == AS_UNDERSTUDY ? 0
                                                                                 : NO_PLAYER},
                    .invitation = viewer == AS_HOST_ALONE || hero_away ? "192.168.1.20:7490" : "",
                    .shared = viewer != AS_BOTH,
                    .hosting = viewer == AS_HOST_ALONE || hero_away,
                    .abandoned = picture->abandoned,
                    .dev = picture->dev,
                    .new_best = picture->outcome == OUTCOME_WON,
                    .stand_in = hero_away ? STAND_IN_OFFERED : STAND_IN_NOT_OFFERED};
}

static void let_time_pass(Studio *studio, const Moment *moment, int tenths)
{
    for (int tenth = 0; tenth < tenths; tenth++) {
        studio->kit.seconds += 0.1;
        auditorium_follow(&studio->auditorium, &studio->kit, moment);
    }
}

static void draw_company(Studio *studio, const Moment *moment, bool hosting)
{
    RouterStatus router = {.state = ROUTER_OPEN, .outside = {"100.64.7.9", 7490}, .reach = REACH_CARRIER_NAT};
    Invitation host = {.hosting = true,
                       .near = {"192.168.1.20:7490"},
                       .far = {"203.0.113.5:7490"},
                       .has_password = true,
                       .key = {"3f2a-91c0-77de-0b14-a6e8-52cd-e903-48bb"},
                       .router_asked = true,
                       .router_words = router_words(&router)};
    Invitation guest = {.near = {"theatre.example.org K7Q-M2X-P4D"}};
    studio->company.in_charge = studio->company.mine[0] = hosting;
    studio->company.audience = 3;
    company_draw(&(CompanyCard){.open = true}, &studio->kit, moment, hosting ? &host : &guest);
}

static bool draw_performance(Studio *studio, const Content *content, const Picture *picture, Error *error)
{
    Auditorium *auditorium = &studio->auditorium;
    show_open(&studio->show, &content->show, &(Billing){.seed = 1, .first_act = picture->act, .dev = true});
    play_to_the_spot(studio, picture);
    input_seat(&studio->input, picture->viewer == AS_BOTH ? 2 : 1);
    Moment moment = seat_the_viewer(studio, picture);
    studio->frame.tableau.bill.phase = picture->phase == PHASE_WAITING ? PHASE_PLAY : (int32_t)picture->phase;
    let_time_pass(studio, &moment, 60);
    studio->frame.tableau.bill.phase = (int32_t)picture->phase;
    for (int card = 0; card < picture->cards && !scene_over(&auditorium->scene); card++) {
        scene_hurry(&auditorium->scene, &studio->kit);
        let_time_pass(studio, &moment, 100);
    }
    studio->frame.events[0].kind = picture->new_take ? EVENT_NEW_TAKE : EVENT_CORK_DUCKED;
    studio->frame.event_count = picture->marks > 0 && picture->phase == PHASE_PLAY;
    let_time_pass(studio, &moment, 1);
    studio->frame.event_count = 0;
    let_time_pass(studio, &moment, 5);
    auditorium->shows_keys = picture->keys;
    auditorium->hud.shows_line = picture->graph;
    auditorium->hud.shows_boxes = picture->dev;
    bool drawn = auditorium_draw(auditorium, &studio->kit, &moment, error);
    if (picture->company)
        draw_company(studio, &moment, picture->viewer == AS_TANSY);
    if (picture->reconnecting)
        reconnecting_draw(&studio->kit, 42);
    auditorium_close(auditorium);
    return drawn;
}

bool gallery_draw(Canvas *canvas, Theatre *theatre, const Content *content, int index, Error *error)
{
    int pages = playbill_picture_count();
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio)
        return error_set(error, "out of memory");
    input_open(&studio->input);
    studio->kit =
        (Kit){.canvas = canvas, .theatre = theatre, .input = &studio->input, .seconds = 20.0 * index};
    canvas_begin(canvas);
    bool drawn = kit_unpack(&studio->kit, error);
    if (drawn && index < pages)
        drawn = playbill_picture_draw(&studio->kit, content, index, error);
    else if (drawn)
        drawn = draw_performance(studio, content, &PICTURES[index - pages], error);
    kit_pack_away(&studio->kit);
    free(studio);
    return drawn;
}
