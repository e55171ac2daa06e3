#include "screens/performance/auditorium.h"

#include "base/words.h"
#include "screens/performance/feedback.h"

#include <stdio.h>

#define CURTAIN_SECONDS 0.4F
#define CARD_FLIGHT_SECONDS 0.35F
// How long the server is given to answer an order, before it is given up or sent again.
#define ANSWER_SECONDS 1.0F

enum { CURTAIN_TICKS = 20 };

void auditorium_close(Auditorium *auditorium)
{
    scene_close(&auditorium->scene);
}

static void report_script(Auditorium *auditorium, const Error *error)
{
    fprintf(stderr, "matinee: %s\n", error->text);
    hud_tell(&auditorium->hud, phrase(TR("A scene has been cut: %s"), error->text).text);
}

// "" if this phase has none.
static const char *scene_due(const Moment *moment)
{
    static const char *const ENDINGS[OUTCOME_COUNT] = {"", "ending-won", "ending-out-of-takes",
                                                       "ending-curtain"};
    const Bill *bill = moment_bill(moment);
    if (bill->phase == PHASE_SCENE)
        return moment->frame->rules.level->scene;
    if (bill->phase != PHASE_ENDING || bill->double_bill)
        return "";
    return bill->outcome == OUTCOME_WON && !ending_closes_the_show(moment) ? "" : ENDINGS[bill->outcome];
}

static bool scene_begun(const Auditorium *auditorium, const Bill *bill)
{
    return auditorium->scene_phase == bill->phase && auditorium->scene_epoch == bill->epoch;
}

static Backdrop backdrop_due(const Auditorium *auditorium, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    if (scene_due(moment)[0] && (!scene_begun(auditorium, bill) || !scene_over(&auditorium->scene)))
        return BACKDROP_SCENE;
    if (bill->phase == PHASE_WAITING)
        return auditorium->backdrop == BACKDROP_STAGE ? BACKDROP_STAGE : BACKDROP_CURTAIN;
    return phase_is_behind_curtain(bill->phase) ? BACKDROP_CURTAIN : BACKDROP_STAGE;
}

// The curtain falls just ahead of a new take or a door, so that it is down when the view jumps.
static float raised_before_cut(const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    const StageTuning *tuning = &frame->rules.tuning->stage;
    if (tansy->state == TANSY_ON_STAGE || tansy->state == TANSY_BOWING)
        return 1;
    int32_t length = tansy->state == TANSY_IN_DOOR ? tuning->door_ticks : tuning->new_take_ticks;
    return clamp_float(((float)(tansy->state_since + length - 1) - frame_ticks(frame)) / CURTAIN_TICKS, 0, 1);
}

static void change_backdrop(Auditorium *auditorium, const Kit *kit, const Moment *moment, Backdrop due)
{
    const Tableau *tableau = &moment->frame->tableau;
    Error error = {0};
    auditorium->backdrop = due;
    auditorium->card_since = kit->seconds;
    if (due != BACKDROP_SCENE || scene_begun(auditorium, &tableau->bill))
        return;
    auditorium->scene_phase = tableau->bill.phase;
    auditorium->scene_epoch = tableau->bill.epoch;
    if (!scene_open(&auditorium->scene, kit, scene_due(moment), &tableau->run, &error))
        report_script(auditorium, &error);
}

static void work_curtain(Auditorium *auditorium, const Kit *kit, const Moment *moment, float passed)
{
    const Frame *frame = moment->frame;
    Backdrop due = backdrop_due(auditorium, moment);
    float before = auditorium->curtain_raised;
    if (due != auditorium->backdrop && before == 0)
        change_backdrop(auditorium, kit, moment, due);
    float goal = due == auditorium->backdrop && due != BACKDROP_CURTAIN ? 1 : 0;
    float step = fminf(passed, 0.1F) / CURTAIN_SECONDS;
    float raised = clamp_float(goal, before - step, before + step);
    if (due == BACKDROP_STAGE && auditorium->backdrop == BACKDROP_STAGE) {
        const Tableau *shown = &auditorium->stage.tableau;
        bool cut = shown->cut != frame->tableau.cut || shown->bill.epoch != frame->tableau.bill.epoch;
        raised = cut ? 0 : fminf(raised, raised_before_cut(frame));
        auditorium->stage = *frame;
    } else {
        auditorium->stage.event_count = 0;
    }
    if ((before == 0 || before == 1) && raised != before)
        kit_sound(kit, SOUND_CURTAIN);
    auditorium->curtain_raised = raised;
}

void auditorium_order_all(const Kit *kit, const Moment *moment, Order order)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (moment->players[seat] != NO_PLAYER &&
            !(order == ORDER_PASS_SCENE && moment_bill(moment)->seats[seat].ready))
            input_order(kit->input, moment->players[seat], order);
}

static void follow_phase(Auditorium *auditorium, const Kit *kit, int32_t phase)
{
    if (phase == auditorium->phase)
        return;
    auditorium->phase = phase;
    auditorium->card_since = kit->seconds;
    auditorium->asked_at = 0;
    auditorium->foyer = auditorium->shows_keys = false;
    auditorium->cursor = (CardCursor){0};
    auditorium->trick_cursors[0] = auditorium->trick_cursors[1] = 0;
}

void auditorium_follow(Auditorium *auditorium, const Kit *kit, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    float passed = fminf(kit_since(kit, auditorium->seconds), LONGEST_FRAME_SECONDS);
    auditorium->seconds = kit->seconds;
    hud_follow(&auditorium->hud, kit, moment);
    follow_phase(auditorium, kit, bill->phase);
    feedback_follow(kit, moment);
    auditorium_mind_pauses(auditorium, kit, moment);
    work_curtain(auditorium, kit, moment, passed);
    if (auditorium->backdrop == BACKDROP_SCENE)
        scene_play(&auditorium->scene, kit, passed, auditorium->unattended || moment_only_watches(moment));
    // A pause that never came, on a dying line say, must not leave the player without a way out.
    if (bill->phase == PHASE_PLAY && auditorium->asked_at > 0 &&
        kit_since(kit, auditorium->asked_at) > ANSWER_SECONDS) {
        auditorium->foyer = true;
        auditorium->asked_at = 0;
    }
    bool scene_read = bill->phase == PHASE_SCENE && backdrop_due(auditorium, moment) == BACKDROP_CURTAIN;
    if (scene_read && auditorium->curtain_raised == 0 &&
        kit_since(kit, auditorium->asked_at) > ANSWER_SECONDS) {
        auditorium_order_all(kit, moment, ORDER_PASS_SCENE);
        auditorium->asked_at = kit->seconds;
    }
}

static void draw_scene_slips(const Kit *kit, const Moment *moment)
{
    Phrase limit = phrase(TR("the curtain rises in %d s"), moment_seconds_left(moment));
    Hint hints[] = {{.key = input_choose_name(kit->input, 0), .words = TR("next")},
                    {.key = input_key_name(kit->input, 0, ACTION_PAUSE), .words = TR("skip")},
                    {.words = limit.text}};
    print_slip(kit, hints, moment_bill(moment)->phase_until ? 3 : 2, (Vec){CANVAS_WIDTH, 36}, COLOUR_CREAM);
    if (moment->invitation[0] && moment_has_free_seat(moment))
        print_invitation(kit, moment->invitation, (Vec){CENTRE_X, 100});
}

static CurtainMood mood_of(const Bill *bill)
{
    if (bill->phase != PHASE_ENDING)
        return MOOD_POSING;
    return bill->outcome == OUTCOME_WON || bill->double_bill ? MOOD_BOWING : MOOD_BEATEN;
}

static void draw_before_curtain(const Auditorium *auditorium, const Kit *kit, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    int32_t reader = moment_awaited_seat(moment);
    float away = 1 - fminf(1, kit_since(kit, auditorium->card_since) / CARD_FLIGHT_SECONDS);
    bool two_sheets = bill->phase == PHASE_TRICKS && tricks_fill_the_stage(moment);
    if (bill->phase != PHASE_SCENE && !phase_is_live(bill->phase) && !two_sheets)
        curtain_puppets_draw(&kit->puppets, kit->canvas, mood_of(bill), away, kit->seconds);
    Vec shift = canvas_shift(kit->canvas, (Vec){0, roundf(-680 * away * away * away)});
    if (bill->phase == PHASE_TRICKS)
        tricks_draw(kit, moment, auditorium->trick_cursors);
    else if (bill->phase == PHASE_HALF_TIME)
        half_time_draw(kit, moment);
    else if (bill->phase == PHASE_ENDING)
        ending_draw(kit, moment, auditorium->cursor);
    else if (bill->phase == PHASE_SCENE && moment->shared && bill->seats[reader].present &&
             moment->players[reader] == NO_PLAYER)
        print_slip(kit, &(Hint){.words = waiting_words(moment, reader).text}, 1, (Vec){CENTRE_X, 340},
                   COLOUR_CREAM);
    canvas_shift(kit->canvas, shift);
}

bool auditorium_shows_menu(const Auditorium *auditorium)
{
    return auditorium->foyer || auditorium->phase == PHASE_PAUSED || auditorium->phase == PHASE_WAITING;
}

static void draw_held_card(const Auditorium *auditorium, const Kit *kit, const Moment *moment)
{
    if (auditorium->shows_keys) {
        print_dim(kit, DIM_BEHIND_CARD);
        print_notice(kit, (Rect){CENTRE_X - 320, 40, 640, 640}, TR("The keys"),
                     TR("They can all be changed in the settings."));
        keys_draw(kit, (Rect){CENTRE_X - 270, 176, 540, 470});
    } else if (auditorium_shows_menu(auditorium)) {
        pause_draw(kit, moment, auditorium->cursor);
    } else if (auditorium->phase == PHASE_COUNT_IN) {
        count_in_draw(kit, moment);
    }
}

bool auditorium_draw(Auditorium *auditorium, const Kit *kit, const Moment *moment, Error *error)
{
    bool on_view = auditorium->curtain_raised > 0;
    Moment shown = *moment;
    shown.frame = &auditorium->stage;
    // The stage is drawn even behind the curtain, since that is when its pixels are best made.
    if (auditorium->backdrop == BACKDROP_STAGE &&
        !theatre_draw(kit->theatre, shown.frame, kit->seconds, error))
        return false;
    if (auditorium->backdrop == BACKDROP_STAGE && auditorium->hud.shows_boxes)
        theatre_draw_boxes(kit->theatre, shown.frame);
    Error fault = {0};
    if (on_view && auditorium->backdrop == BACKDROP_SCENE && !scene_show(&auditorium->scene, kit, &fault))
        report_script(auditorium, &fault);
    if (auditorium->curtain_raised < 1)
        theatre_draw_curtain(kit->theatre, 1 - ease(auditorium->curtain_raised), kit->seconds);

    if (auditorium->backdrop == BACKDROP_STAGE)
        hud_draw(&auditorium->hud, kit, &shown);
    else if (auditorium->backdrop == BACKDROP_SCENE)
        draw_scene_slips(kit, moment);
    else if (!auditorium_shows_menu(auditorium))
        draw_before_curtain(auditorium, kit, moment);

    if (!auditorium->covered)
        draw_held_card(auditorium, kit, moment);
    bool over_card =
        auditorium->covered || auditorium_shows_menu(auditorium) || auditorium->backdrop == BACKDROP_CURTAIN;
    hud_draw_news(&auditorium->hud, kit, moment, over_card);
    return true;
}
