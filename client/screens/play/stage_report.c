#include "screens/play/stage_report.h"

#include "base/translation.h"
#include "screens/overlays/overlays.h"
#include "screens/pages/page_art.h"
#include "screens/reviews/review_art.h"
#include "sim/glove.h"

// How long a sheet stays if it may not stay for ever.
static const float SHEET_SECONDS[] = {[REPORT_REVIEW] = 12, [REPORT_PAGE] = 24};
#define UNATTENDED_SECONDS 6.0F
#define LEAST_SHEET_SECONDS 1.0F
// A press sooner than this was not meant for the sheet.
#define REACTION_SECONDS 0.5F
#define MASHING_ENDS_SECONDS 1.3F

enum { NO_PHASE = -1 };

static void begin_attempt(StageReport *report, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    report->attempt_before = report->begun ? report->attempt : (SeenAttempt){.stage = ACT_REHEARSAL};
    report->attempt = (SeenAttempt){.epoch = match->epoch, .stage = match->act};
    if (state->collection && match->act != ACT_REHEARSAL)
        report->attempt.held = state->collection->stages[match->act];
    report->begun = true;
    report->reported_phase = NO_PHASE;
}

static void watch_for_page(StageReport *report, Hud *hud, const UiContext *ui, const HudState *state)
{
    SeenAttempt *attempt = &report->attempt;
    const Level *level = state->frame->rules.level;
    if (!state->collection || attempt->held.page || attempt->stage == ACT_REHEARSAL)
        return;
    bool taken = page_is_taken(level, &state->frame->tableau);
    attempt->page_was_there |= !taken;
    // A pickup that was only predicted may be taken back.
    const ScriptPage *page = taken && attempt->page_was_there ? script_page_of(level) : NULL;
    if (page && !attempt->new_page) {
        report->page_taken_at = ui->seconds;
        // The slip would cover the Understudy's keys.
        if (hud_shows_key_hints(state))
            hud_notify(hud, ui_format(TR("Page %d of her script"), script_page_number(page)).text);
    }
    attempt->new_page = page;
}

static void begin_report(StageReport *report, const HudState *state, int32_t stage)
{
    const Tableau *tableau = &state->frame->tableau;
    bool ending = tableau->match.phase == PHASE_ENDING;
    const SeenAttempt *attempt = ending ? &report->attempt : &report->attempt_before;
    bool seen = attempt->stage == stage;
    bool is_kept = seen && hud_state_player(state, ROLE_HERO) != NO_PLAYER && !tableau->run.used_dev_keys;
    Rules rules = playlist_rules(state->playlist, stage);
    report->reported_phase = tableau->match.phase;
    report->review =
        (Review){.stage = rules.level,
                 .in_show = state->collection != NULL,
                 .par = stage_par(&rules),
                 .result = tableau->match.last_stage,
                 .had_understudy = glove_has_player(&tableau->glove) || tableau->match.last_stage.notices > 0,
                 .earlier_stars = is_kept ? attempt->held.stars : 0};
    report->review_due = tableau->match.last_stage.ticks > 0;
    report->page_due = seen ? attempt->new_page : NULL;
    report->extra_scene_due = ending && report->review_due && state->collection && ending_has_story(state) &&
                              script_pages_found(state->playlist, state->collection) == SCRIPT_PAGE_COUNT;
    report->sheet_seconds = 0;
}

void stage_report_observe(StageReport *report, Hud *hud, const UiContext *ui, const HudState *state,
                          float seconds)
{
    const MatchState *match = hud_state_match(state);
    report->quiet_seconds += seconds;
    report->mashing &= report->quiet_seconds < MASHING_ENDS_SECONDS;
    if (!report->begun || match->epoch != report->attempt.epoch || match->act != report->attempt.stage)
        begin_attempt(report, state);
    watch_for_page(report, hud, ui, state);
    if (match->phase == PHASE_WAITING || match->phase == report->reported_phase)
        return;
    int32_t stage = match->phase == PHASE_SCENE ? match->act - 1 : match->act;
    if ((match->phase == PHASE_SCENE || match->phase == PHASE_ENDING) && !match_is_contest(match) &&
        state->playlist && stage >= 0) {
        begin_report(report, state, stage);
        // A lost stage has no review, though its page is kept and read.
        report->review_due &= match->phase == PHASE_SCENE || match->outcome == OUTCOME_WON;
        report->extra_scene_due &= report->review_due;
    } else {
        report->review_due = report->extra_scene_due = false;
        report->page_due = NULL;
        report->sheet_seconds = 0;
    }
}

ReportSheet stage_report_sheet(const StageReport *report)
{
    if (report->review_due && !report->extra_scene_due)
        return REPORT_REVIEW;
    return report->page_due ? REPORT_PAGE : REPORT_NONE;
}

bool stage_report_age_sheet(StageReport *report, const UiContext *ui, const HudState *state, float seconds,
                            bool unattended)
{
    ReportSheet sheet = stage_report_sheet(report);
    float before = report->sheet_seconds;
    report->sheet_seconds += seconds;
    if (before == 0 && seconds > 0)
        ui_play_sound(ui, SOUND_PAGE);
    if (sheet == REPORT_REVIEW) {
        int32_t stars = review_stars_shown(&report->review, report->sheet_seconds);
        if (stars > review_stars_shown(&report->review, before))
            ui_play_sound(ui, stars == STAR_COUNT ? SOUND_OVATION : SOUND_BUTTON);
    }
    const Seat *other = &hud_state_match(state)->seats[1 - hud_state_own_seat(state)];
    bool awaited = hud_state_match(state)->phase == PHASE_SCENE && other->present && other->ready;
    return (unattended && report->sheet_seconds > UNATTENDED_SECONDS) ||
           (awaited && report->sheet_seconds > SHEET_SECONDS[sheet]);
}

void stage_report_note_press(StageReport *report)
{
    report->mashing |= report->sheet_seconds < REACTION_SECONDS;
    report->quiet_seconds = 0;
}

bool stage_report_can_be_passed(const StageReport *report)
{
    return report->sheet_seconds >= LEAST_SHEET_SECONDS && !report->mashing;
}

void stage_report_pass_sheet(StageReport *report, const UiContext *ui)
{
    ui_play_sound(ui, SOUND_MENU_CHOOSE);
    if (stage_report_sheet(report) == REPORT_REVIEW)
        report->review_due = false;
    else
        report->page_due = NULL;
    report->sheet_seconds = 0;
}

void stage_report_draw_sheet(StageReport *report, const UiContext *ui)
{
    if (stage_report_sheet(report) == REPORT_REVIEW)
        review_draw(ui, &report->review, report->sheet_seconds);
    else
        page_draw_leaf(ui, &report->hand, report->page_due, (Vec){CENTRE_X - PAGE_LEAF_WIDTH / 2.0F, 22});
}

void stage_report_draw_toast(StageReport *report, const UiContext *ui, const HudState *state)
{
    float age_seconds = ui_seconds_since(ui, report->page_taken_at);
    if (report->attempt.new_page && age_seconds < PAGE_TOAST_SECONDS && !hud_shows_key_hints(state))
        page_draw_toast(ui, &report->hand, report->attempt.new_page, age_seconds);
}
