// What is printed on each page of the playbill.
#pragma once

#include "screens/playbill/playbill.h"

// Choices below PAGE_COUNT turn to that page.
typedef enum {
    CHOICE_BACK = PAGE_COUNT,
    CHOICE_QUIT,

    CHOICE_SOLO,
    CHOICE_RESUME,
    CHOICE_SECOND_HOUSE,
    CHOICE_HOST,
    CHOICE_JOIN,
    CHOICE_COUCH,
    CHOICE_DOUBLE_HOST,
    CHOICE_DOUBLE_COUCH,
    CHOICE_DOUBLE_BOT,
    CHOICE_BOT_UNDERSTUDY,
    CHOICE_BOT_TANSY,
    CHOICE_REHEARSE,

    // Turned by left and right.
    CHOICE_HOST_PART,
    CHOICE_JOIN_PART,
    CHOICE_START,
    CHOICE_ACT,
    CHOICE_SKILL,

    // Typed into.
    CHOICE_ADDRESS,
    CHOICE_PORT,
    CHOICE_ROOM,
    CHOICE_NAME,
} Choice;

typedef enum { START_TOP, START_SAVED, START_SECOND_HOUSE, START_COUNT } Start;

// In the order that the join page offers them.
extern const SeatWish JOIN_PARTS[4];

Menu page_menu(const Playbill *playbill);
const char *page_heading(Page page);
const char *page_introduction(Page page);
Page page_parent(const Playbill *playbill);
bool start_is_open(const Playbill *playbill, Start start);

static inline bool choice_is_turned(int choice)
{
    return choice >= CHOICE_HOST_PART && choice < CHOICE_ADDRESS;
}

static inline bool choice_is_typed(int choice)
{
    return choice >= CHOICE_ADDRESS;
}
