// The inside of the settings screen.
#pragma once

#include "screens/ui/menu.h"

typedef enum {
    SETTINGS_GENERAL,
    SETTINGS_ACCESS,
    SETTINGS_GAMEPADS,
    SETTINGS_CONTROLS,
    SETTINGS_PAGE_COUNT
} SettingsPage;

// The table of controls: a row for each action, then one of resets, then the way back.
typedef struct {
    int row, column;
    bool listening; // for the key or button to bind
    double listening_since;
    bool resetting; // asked for once, and to be confirmed
    UiText remark;  // on what was last done
} ControlsTable;

// All zeros is open at the first line.
typedef struct {
    SettingsPage page;
    int cursors[SETTINGS_PAGE_COUNT];
    MenuTyping typing;
    ControlsTable controls;
    bool over_stage, done;
} SettingsScreen;

// lists.c: every page but the controls.
void settings_list_touch(SettingsScreen *screen, const UiContext *ui, const UiEvent *event);
void settings_list_draw(const SettingsScreen *screen, const UiContext *ui);

// controls.c. The touch is false when the player leaves it.
bool controls_table_touch(ControlsTable *table, const UiContext *ui, const UiEvent *event);
void controls_table_draw(ControlsTable *table, const UiContext *ui);
