// The game program: it owns the window, the main menu, the current session and any other open screen, and
// switches between them. It has no loop of its own. The caller runs app_frame, from main or from a browser's
// animation callback.
#pragma once

#include "base/clock.h"
#include "screens/app/command_line.h"
#include "screens/screen.h"

typedef struct App App;

// Loads the content, opens the window, and starts whatever the flags ask for. `open_editor` is passed in
// because the editor depends on this module.
App *app_open(const CommandLine *flags, ScreenOpener *open_editor, Error *error);
// Ends any session, writes --screenshot and --report, and frees the app. Returns false if a file named on the
// command line could not be written.
bool app_close(App *app, Error *error);
// For a program that is exiting because its display has gone. Writes the save, the replay and --report
// without touching the window. The app cannot be used or closed afterwards.
void app_save_without_display(App *app);

typedef enum { APP_RUNNING, APP_QUIT, APP_FAILED } AppStatus;

// One frame: handles the pending events, runs the ticks that are due, and draws. It never sleeps. While the
// window is hidden it shows nothing. APP_FAILED sets `error`, and comes only from what the command line
// started; a session started at the main menu shows its error there instead. If it ends a
// person's play, it comes once they have had time to read why.
AppStatus app_frame(App *app, Micros now, Error *error);
// When the next frame is due, for a caller that has no display to set its pace.
Micros app_next_frame_time(const App *app);

// For a browser, whose hidden tabs get too few frames to play in: see game_session_set_away.
void app_set_away(App *app, bool away);
// For a browser's address bar. "" unless the player is in a room that they joined by a link.
InvitationLink app_link_to_return_by(const App *app);
