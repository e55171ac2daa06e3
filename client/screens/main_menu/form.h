// The selectors and text fields that the pages share, and the LaunchOptions that their values add up to.
#pragma once

#include "screens/main_menu/page.h"

typedef enum {
    // Selectors.

    FIELD_JOIN_ROLE,
    FIELD_START, // left out for a stage that is played on its own
    FIELD_ACT,

    FIELD_DUEL_STAGE,
    FIELD_HANDICAP,
    FIELD_SKILL,
    FIELD_GHOST,
    FIELD_UNLISTED,
    FIELD_WEB,
    FIELD_ROUTER,

    // Text fields.
    FIELD_ADDRESS,
    FIELD_ROOM,
    FIELD_NEW_ROOM,
    FIELD_NAME,
    FIELD_PORT,
    FIELD_HOST_PASSWORD,
    FIELD_JOIN_PASSWORD,
    FIELD_COUNT
} FormField;

void form_init(Form *form, const LaunchOptions *defaults);
// For a page's `enter`, so that a saved run that was selected on another page is not resumed by accident.
void form_reset_start(MainMenu *main_menu);
void form_add(Menu *menu, const MainMenu *main_menu, FormField field);
// `step` is -1 or 1.
void form_step_selector(MainMenu *main_menu, FormField field, int step);

// Starts at the beginning of the story, or on the stage whose page led here.
LaunchOptions form_launch_options(const MainMenu *main_menu, LaunchMode mode);
// The same, but starts where FIELD_START says.
LaunchOptions form_launch_options_with_start(const MainMenu *main_menu, LaunchMode mode);
// These two turn form_launch_options into that kind of match, as its fields say.
void form_make_double_bill(const MainMenu *main_menu, LaunchOptions *launch);
void form_make_duel(const MainMenu *main_menu, LaunchOptions *launch);
