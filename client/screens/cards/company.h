// The card, reached from the pause card, of who is in the room and how a friend can come in.
#pragma once

#include "screens/kit/menu.h"
#include "screens/moment.h"
#include "screens/visit/invitation.h"

typedef enum {
    COMPANY_NOTHING,
    COMPANY_BACK,
    COMPANY_COPY,
    COMPANY_ROUTER, // these two turn it the other way
    COMPANY_LOCK,
    COMPANY_REMOVE // plus a Role
} CompanyWish;

// All zeros is shut.
typedef struct {
    bool open;
    int cursor;
    bool copied;
    int doubted; // a COMPANY_REMOVE that has been chosen once, and takes effect the second time
} CompanyCard;

// Returns a CompanyWish. COMPANY_BACK and COMPANY_COPY have been seen to already.
int company_touch(CompanyCard *card, const Kit *kit, const Moment *moment, const Invitation *invitation,
                  const Touch *touch);
void company_draw(const CompanyCard *card, const Kit *kit, const Moment *moment,
                  const Invitation *invitation);
