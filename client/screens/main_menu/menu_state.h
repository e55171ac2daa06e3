// The main menu's state, and the changes to it that any page may make: opening a page, going back, showing an
// error and launching a session.
#pragma once

#include "content/content.h"
#include "net/join_target.h"
#include "screens/launch_options.h"
#include "screens/main_menu/background_query.h"
#include "screens/main_menu/player_progress.h"
#include "screens/main_menu/server_list.h"
#include "screens/main_menu/stage_list.h"
#include "screens/session/invite.h"
#include "screens/ui/menu.h"
#include "screens/ui/notice_queue.h"
#include "settings/settings.h"

// To add a page: name it here, describe it with a PageType (page.h), and list that in main_menu.c.
typedef enum {
    PAGE_TITLE,
    PAGE_RECORDS,
    PAGE_KEYS,
    PAGE_BESTS,
    PAGE_ERROR,
    PAGE_NOTICE,
    PAGE_SOLO,
    PAGE_SLOT,
    PAGE_TWO_PLAYERS,
    PAGE_HOST,
    PAGE_COUCH,
    PAGE_DOUBLE_BILL,
    PAGE_DUEL,
    PAGE_BOT,
    PAGE_JOIN,
    PAGE_CONNECTING,
    PAGE_ROOMS,
    PAGE_NEW_ROOM,

    PAGE_PASSWORD,
    PAGE_KEY_CHANGED,
    PAGE_NO_ANSWER,
    PAGE_ROLE_TAKEN,
    PAGE_STAGES,
    PAGE_STAGE,
    PAGE_COUNT
} Page;

// What the main menu asks the app to do.
typedef enum {
    MAIN_MENU_CONTINUE,
    MAIN_MENU_LAUNCH,      // start a session with `launch`
    MAIN_MENU_CANCEL_JOIN, // close the session that is still connecting
    MAIN_MENU_SETTINGS,
    MAIN_MENU_MEDALS,
    MAIN_MENU_REPLAYS,
    MAIN_MENU_SCRIPT,
    MAIN_MENU_STAGE_SELECT, // to play one with `launch`
    MAIN_MENU_EDITOR,       // edit `edit_path`
    MAIN_MENU_QUIT
} MainMenuResult;

// What has been typed and selected so far, on all pages.
typedef struct {
    JoinTarget link; // the last invitation link; its key and page go with its address
    char address[INVITATION_LINK_SIZE], room[DISPLAY_NAME_SIZE], new_room[DISPLAY_NAME_SIZE];
    char port[8], host_password[PASSWORD_SIZE];
    SeatChoice join_seat;
    Skill skill;
    int start_point, act, duel_stage; // indexes
    bool races_ghost, unlisted, web, opens_router, no_handicap;
} Form;

// The server that was last queried or joined.
typedef struct {
    char address[ADDRESS_SIZE];
    ServerTrust trust;
    bool joining;           // the last attempt was to join a room, rather than to list the rooms
    BackgroundQuery *query; // NULL unless one is running
    Micros answered_at;
    Listing listing;
    int32_t rtt_ms;
    bool downloading;     // a stage; the app sets this and the next
    float download_share; // from 0 to 1
} ServerChoice;

typedef struct {
    Page page;
    int cursor, scroll_top;
} OpenPage;

enum { PAGE_STACK_CAP = 8 };

typedef struct {
    const Content *content;
    Settings *settings;
    LaunchOptions defaults; // from the command line
    PlayerProgress progress;
    NoticeQueue notices;
    OpenPage stack[PAGE_STACK_CAP]; // from the title page to the current one
    int depth;                      // the current page's index
    MenuTyping typing;
    Form form;
    bool can_serve_web;     // as of the Host page's opening
    LanAddress own_address; // without a port
    ServerList server_list;
    ServerChoice server;
    JoinError error; // what the error, password and no-answer pages show
    bool quits_after_error;
    StageList stage_list;
    int32_t chosen_stage; // an index into `stage_list`

    MainMenuResult result; // not yet returned to the app
    LaunchOptions launch;
    Path edit_path;
} MainMenu;

Page main_menu_page(const MainMenu *main_menu);
// Whether it is the current page, or one that led to it.
bool main_menu_came_through(const MainMenu *main_menu, Page page);
// A modal page, such as an error, is replaced by the next page to open, so Back never leads to one.
bool main_menu_is_modal(const MainMenu *main_menu);
void main_menu_push_page(MainMenu *main_menu, Page page);
void main_menu_pop_page(MainMenu *main_menu);

void main_menu_show_error(MainMenu *main_menu, const char *message);
// Opens the page that explains why a session could not start or go on, and offers what may help.
void main_menu_show_join_error(MainMenu *main_menu, const JoinError *error);

// A new run is given a free save slot. If there is none, the player is asked first.
void main_menu_launch(MainMenu *main_menu, const LaunchOptions *launch);
// Opens the connecting page, which asks `server` for its rooms.
void main_menu_query_server(MainMenu *main_menu);
void main_menu_cancel_query(MainMenu *main_menu);
// Repeats the last join or query, with the password and key now in `server.trust`.
void main_menu_retry_server(MainMenu *main_menu);
