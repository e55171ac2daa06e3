// The title and its menus, from which every way of playing is booked.
#pragma once

#include "screens/booking.h"
#include "screens/kit/notices.h"
#include "screens/kit/screen_keyboard.h"
#include "screens/playbill/career.h"
#include "screens/playbill/inquiry_thread.h"
#include "screens/playbill/stage_list.h"
#include "screens/playbill/venues.h"
#include "screens/visit/own_address.h"
#include "settings/settings.h"

typedef enum {
    PAGE_FRONT,
    PAGE_SOLO,
    PAGE_FRIEND,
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
    PAGE_CALLING,
    PAGE_PASSWORD,
    PAGE_NEW_KEY,
    PAGE_NO_ANSWER,
    PAGE_REGRET,
    PAGE_NOTICE,
    PAGE_COUNT
} Page;

typedef enum {
    PLAYBILL_STAYS,
    PLAYBILL_BOOKED,    // play `booking`
    PLAYBILL_CANCELLED, // stop waiting for it
    PLAYBILL_SETTINGS,
    PLAYBILL_MEDALS,
    PLAYBILL_REPLAYS,
    PLAYBILL_EDITOR, // on `edited`
    PLAYBILL_QUIT
} PlaybillAnswer;

// The pages' blanks and turned lines, as filled in so far.
typedef struct {
    char address[ADDRESS_SIZE], room[LABEL_SIZE], new_room[LABEL_SIZE];
    char port[8], host_password[PASSWORD_SIZE];
    char server_stage[NAME_SIZE]; // "" for the show
    int host_part, join_part, start, act, skill;
    bool race, unlisted, opens_router;
} Form;

// The server last called on.
typedef struct {
    char address[ADDRESS_SIZE];
    Trust trust;
    bool joining;          // a room was asked for, rather than the list of them
    InquiryThread *asking; // NULL between inquiries
    Micros answered_at;
    Listing listing;
    int32_t rtt_ms;
    bool fetching;
    float fetched; // the share of a stage that has come
} Call;

typedef struct {
    Page page;
    int cursor, top;
} Place; // on the trail

enum { TRAIL_CAP = 8 };

typedef struct {
    const Content *content;
    Settings *settings;
    Booking defaults; // from the command line
    Career career;
    Notices notices;
    Place trail[TRAIL_CAP]; // from the front to the page on show
    int depth;
    ScreenKeyboard keyboard;
    Form form;
    OwnAddress own_address; // without a port
    Venues venues;
    Call call;
    Setback setback;
    StageList stages;
    int32_t chosen_stage; // its index in `stages`

    PlaybillAnswer answer;
    Booking booking;
    Path edited;
} Playbill;

// It borrows `content` and `settings`, and reads no file yet.
void playbill_open(Playbill *playbill, const Content *content, Settings *settings, const Booking *defaults);
void playbill_close(Playbill *playbill);
// Reads the saves, best results and medals afresh. Whatever is wrong with them joins the notices.
void playbill_read_career(Playbill *playbill);
// After a performance or another screen, which may have changed what the pages list.
void playbill_return(Playbill *playbill, bool performed);

Page playbill_page(const Playbill *playbill);
// Whether the page on show is one of those that interrupt.
bool playbill_is_interrupted(const Playbill *playbill);
// "" for the front and for bad news.
Phrase playbill_title(const Playbill *playbill);
void playbill_turn_to(Playbill *playbill, Page page);
// Shows that a server has yet to answer for this booking.
void playbill_await(Playbill *playbill, const Booking *booking);
// Shows why a performance could not begin or go on, and what might be done about it.
void playbill_set_back(Playbill *playbill, const Setback *setback);
void playbill_regret(Playbill *playbill, const char *cause);

PlaybillAnswer playbill_touch(Playbill *playbill, const Kit *kit, const Touch *touch);
// Once a frame while it is on show with nothing booked. Only here does it use the network.
PlaybillAnswer playbill_update(Playbill *playbill, Micros now);
// `flown` is from 0 (in place) to 1 (hauled out of sight, leaving the bare curtain).
void playbill_draw(const Playbill *playbill, const Kit *kit, float flown);
