// The main menu (the playbill): a stack of pages, from which the player starts every kind of session.
#pragma once

#include "screens/main_menu/menu_state.h"

// It borrows `content` and `settings`, and reads no file yet.
void main_menu_open(MainMenu *main_menu, const Content *content, Settings *settings,
                    const LaunchOptions *defaults);
// Stops its use of the network. It may be used again afterwards.
void main_menu_close(MainMenu *main_menu);
// Reloads the saves, best results and medals. Problems with them are added to `notices`.
void main_menu_load_progress(MainMenu *main_menu);
// Call it after a session (`played`) or another screen, which may have changed what the pages list.
void main_menu_return(MainMenu *main_menu, bool played);
// Shows the connecting page while the app joins a server with `launch`.
void main_menu_show_connecting(MainMenu *main_menu, const LaunchOptions *launch);

MainMenuResult main_menu_handle_event(MainMenu *main_menu, const UiContext *ui, const UiEvent *event);
// Call it once a frame while there is no session or other screen. Only this call uses the network.
MainMenuResult main_menu_update(MainMenu *main_menu, Micros now);
// `hidden` is from 0 (in place) to 1 (slid out of view, leaving the curtain).
void main_menu_draw(const MainMenu *main_menu, const UiContext *ui, float hidden);

// The current page's items, laid out.
Menu main_menu_items(const MainMenu *main_menu);
// Whether the cursor is in a text field.
bool main_menu_wants_text_input(const MainMenu *main_menu);
// For the window's title. It is "" on the title page and the error page.
UiText main_menu_title(const MainMenu *main_menu);
