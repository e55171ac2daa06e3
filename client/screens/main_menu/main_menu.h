// The title and its menus, from which every way of playing is booked.
#pragma once

#include "content/content.h"
#include "screens/launch_options.h"
#include "screens/main_menu/career.h"
#include "screens/main_menu/inquiry_thread.h"
#include "screens/main_menu/stage_list.h"
#include "screens/main_menu/venues.h"
#include "screens/session/lan_address.h"
#include "screens/ui/menu.h"
#include "screens/ui/notice_queue.h"
#include "settings/settings.h"

typedef enum {
    PAGE_TITLE,
    PAGE_SOLO,
    PAGE_TWO_PLAYERS,
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_SERVER,
    PAGE_NEW_ROOM,
    PAGE_SERVER_STAGES,
    PAGE_COUCH,
    PAGE_DOUBLE_BILL,
    PAGE_BOT,
    PAGE_STAGES,
    PAGE_STAGE,
    PAGE_SCRAPBOOK,
    PAGE_KEYS,

    // These interrupt: whatever page comes next takes their place, and Back never leads to one.
    PAGE_SLOT,
    PAGE_CONNECTING,
    PAGE_PASSWORD,
    PAGE_KEY_CHANGED,
    PAGE_NO_ANSWER,
    PAGE_ERROR,
    PAGE_NOTICE,
    PAGE_COUNT
} Page;

typedef enum {
    MAIN_MENU_CONTINUE,
    MAIN_MENU_LAUNCH,      // play `booking`
    MAIN_MENU_CANCEL_JOIN, // stop waiting for it
    MAIN_MENU_SETTINGS,
    MAIN_MENU_MEDALS,
    MAIN_MENU_REPLAYS,
    MAIN_MENU_EDITOR, // on `edited`
    MAIN_MENU_QUIT
} MainMenuResult;

// The pages' blanks and turned lines, as filled in so far.
typedef struct {
    char address[ADDRESS_SIZE], room[DISPLAY_NAME_SIZE], new_room[DISPLAY_NAME_SIZE];
    char port[8], host_password[PASSWORD_SIZE];
    char server_stage[NAME_SIZE]; // "" for the show
    int host_part, join_part, start, act, skill;
    bool race, unlisted, opens_router;
} Form;

// The server last called on.
typedef struct {
    char address[ADDRESS_SIZE];
    ServerTrust trust;
    bool joining;          // a room was asked for, rather than the list of them
    InquiryThread *asking; // NULL between inquiries
    Micros answered_at;
    Listing listing;
    int32_t rtt_ms;
    bool downloading;
    float download_share; // the share of a stage that has come
} ServerChoice;

typedef struct {
    Page page;
    int cursor, top;
} Place; // on the trail

enum { TRAIL_CAP = 8 };

typedef struct {
    const Content *content;
    Settings *settings;
    LaunchOptions defaults; // from the command line
    PlayerProgress progress;
    NoticeQueue notices;
    Place stack[TRAIL_CAP]; // from the front to the page on show
    int depth;
    MenuTyping typing;
    Form form;
    LanAddress own_address; // without a port
    Venues game_list;
    ServerChoice server;
    JoinError error;
    StageList stages;
    int32_t chosen_stage; // its index in `stages`

    MainMenuResult result;
    LaunchOptions launch;
    Path edit_path;
} MainMenu;

// It borrows `content` and `settings`, and reads no file yet.
void main_menu_open(MainMenu *main_menu, const Content *content, Settings *settings,
                    const LaunchOptions *defaults);
void main_menu_close(MainMenu *main_menu);
// Reads the saves, best results and medals afresh. Whatever is wrong with them joins the notices.
void main_menu_load_progress(MainMenu *main_menu);
// After a performance or another screen, which may have changed what the pages list.
void main_menu_return(MainMenu *main_menu, bool performed);

Page main_menu_page(const MainMenu *main_menu);
// Whether the page on show is one of those that interrupt.
bool main_menu_is_modal(const MainMenu *main_menu);
// "" for the front and for bad news.
UiText main_menu_title(const MainMenu *main_menu);
void main_menu_open_page(MainMenu *main_menu, Page page);
// Shows that a server has yet to answer for this booking.
void main_menu_show_connecting(MainMenu *main_menu, const LaunchOptions *launch);
// Shows why a performance could not begin or go on, and what might be done about it.
void main_menu_show_join_error(MainMenu *main_menu, const JoinError *join_error);
void main_menu_show_error(MainMenu *main_menu, const char *cause);

MainMenuResult main_menu_handle_event(MainMenu *main_menu, const UiContext *ui, const UiEvent *event);
// Once a frame while it is on show with nothing booked. Only here does it use the network.
MainMenuResult main_menu_update(MainMenu *main_menu, Micros now);
// `flown` is from 0 (in place) to 1 (hauled out of sight, leaving the bare curtain).
void main_menu_draw(const MainMenu *main_menu, const UiContext *ui, float flown);
