// What the player is shown of the stage that was played: a slip as its page is picked up, and afterwards its
// review and that page. After the show's last stage they come round the closing scenes, in this order: the
// ending, the page, the scene that all ten pages add, and the review.
#pragma once

#include "draw/handwriting.h"
#include "screens/hud/hud.h"
#include "screens/pages/script_pages.h"
#include "screens/reviews/review_text.h"
#include "screens/ui/ui_context.h"

typedef enum { REPORT_NONE, REPORT_REVIEW, REPORT_PAGE } ReportSheet;

// One attempt at a stage, as this player saw it.
typedef struct {
    int32_t epoch, stage;
    StageCollection held; // when it began
    bool page_was_there;
    const ScriptPage *new_page; // picked up in it, for the first time
} SeenAttempt;

// All zeros is ready.
typedef struct {
    bool begun;
    SeenAttempt attempt, attempt_before;
    double page_taken_at;

    int32_t reported_phase; // the last of this attempt's to have had a report
    Review review;
    bool review_due;
    const ScriptPage *page_due;
    bool extra_scene_due; // its owner clears this on starting the scene
    float sheet_seconds;  // for which the current sheet has been in view
    float quiet_seconds;  // since the last confirming press
    bool mashing;         // such presses began before the sheet could be read, and have not let up
    Handwriting hand;
} StageReport;

// Once a frame. `seconds` leaves out stalls, so that one does not count as time spent reading.
void stage_report_observe(StageReport *report, Hud *hud, const UiContext *ui, const HudState *state,
                          float seconds);
// The next to show, once the curtain is down.
ReportSheet stage_report_sheet(const StageReport *report);
// Call it on each frame that shows a sheet. True if the sheet has had its time, because nobody here is
// playing or a friend is waiting.
bool stage_report_age_sheet(StageReport *report, const UiContext *ui, const HudState *state, float seconds,
                            bool unattended);
// Call it for every confirming press, in play too: the attack key is one of them.
void stage_report_note_press(StageReport *report);
bool stage_report_can_be_passed(const StageReport *report);
void stage_report_pass_sheet(StageReport *report, const UiContext *ui);

void stage_report_draw_sheet(StageReport *report, const UiContext *ui);
// Over the stage.
void stage_report_draw_toast(StageReport *report, const UiContext *ui, const HudState *state);
