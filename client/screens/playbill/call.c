#include "screens/playbill/call.h"

#include "play/play.h"
#include "screens/kit/typing.h"
#include "screens/playbill/form.h"

#include <string.h>

Directions directions_read(const char *text)
{
    Directions directions = {0};
    RoomCode code;
    text += strspn(text, " ");
    if (room_code_parse(text, &code) && strpbrk(text, "- ")) {
        SDL_strlcpy(directions.room, code.text, sizeof directions.room);
        return directions;
    }
    const char *scheme = strstr(text, "://");
    text = scheme ? scheme + strlen("://") : text;
    size_t length = strcspn(text, " /,");
    SDL_strlcpy(directions.address, text, SDL_min(length + 1, sizeof directions.address));
    typing_append(directions.room, sizeof directions.room, text + length + strspn(text + length, " /,"));
    typing_trim(directions.room);
    return directions;
}

void call_hang_up(Call *call)
{
    inquiry_thread_stop(call->asking);
    call->asking = NULL;
}

Phrase call_address(const Playbill *playbill)
{
    return phrase("%s", playbill->call.address);
}

Booking call_booking(const Playbill *playbill, Booking booking, const char *room)
{
    booking.seat = form_join_part(&playbill->form);
    booking.trust = playbill->call.trust;
    SDL_strlcpy(booking.address, playbill->call.address, sizeof booking.address);
    SDL_strlcpy(booking.room, room, sizeof booking.room);
    return booking;
}

void call_join_room(Playbill *playbill, const ListedRoom *room)
{
    Booking booking = call_booking(playbill, form_booking(playbill, MODE_JOIN), room->name);
    bool has_seat = room->free[ROLE_HERO] || room->free[ROLE_UNDERSTUDY] ||
                    play_has_ticket(playbill->call.address, room->name);
    if (booking.seat == WISH_FIRST_FREE && !has_seat)
        booking.seat = WISH_AUDIENCE;
    form_book(playbill, &booking);
}

static void ask_for_rooms(Playbill *playbill)
{
    call_hang_up(&playbill->call);
    playbill->call.joining = playbill->call.fetching = false;
    playbill_turn_to(playbill, PAGE_CALLING);
}

void call_on(Playbill *playbill, const char *address)
{
    Call *call = &playbill->call;
    Error error = {0};
    if (!address_parse(address, &(Address){0}, &error)) {
        playbill_regret(playbill, error.text);
        return;
    }
    // What was typed for one server is never tried on another.
    if (strcmp(call->address, address) != 0)
        call->trust = playbill->defaults.trust;
    call->trust.pins = true;
    SDL_strlcpy(call->address, address, sizeof call->address);
    typing_trim(playbill->form.room);
    if (!playbill->form.room[0]) {
        ask_for_rooms(playbill);
        return;
    }
    Booking booking = call_booking(playbill, form_booking(playbill, MODE_JOIN), playbill->form.room);
    form_book(playbill, &booking);
}

void call_again(Playbill *playbill)
{
    if (playbill->call.joining) {
        playbill->booking.trust = playbill->call.trust;
        playbill->answer = PLAYBILL_BOOKED;
    } else {
        ask_for_rooms(playbill);
    }
}

void playbill_await(Playbill *playbill, const Booking *booking)
{
    Call *call = &playbill->call;
    call_hang_up(call);
    playbill->booking = *booking;
    call->joining = true;
    call->fetching = false;
    call->trust = booking->trust;
    SDL_strlcpy(call->address, booking->address, sizeof call->address);
    playbill_turn_to(playbill, PAGE_CALLING);
}

static Page page_for(SetbackKind kind)
{
    switch (kind) {
    case SETBACK_NEEDS_PASSWORD:
    case SETBACK_WRONG_PASSWORD:
        return PAGE_PASSWORD;
    case SETBACK_KEY_CHANGED:
        return PAGE_NEW_KEY;
    case SETBACK_NO_ANSWER:
        return PAGE_NO_ANSWER;
    default:
        return PAGE_REGRET;
    }
}

void playbill_set_back(Playbill *playbill, const Setback *setback)
{
    playbill->setback = *setback;
    playbill_turn_to(playbill, page_for(setback->kind));
}

static bool is_in_the_show(const Content *content, const char *name)
{
    return show_act_named(content, name) || strcmp(content->show.rehearsal->name, name) == 0;
}

// The show's acts are offered as places to start from, and not as the server's stages.
static void take_listing(Playbill *playbill, const Listing *heard)
{
    Listing *listing = &playbill->call.listing;
    *listing = *heard;
    listing->stage_count = 0;
    for (int32_t index = 0; index < heard->stage_count; index++)
        if (!is_in_the_show(playbill->content, heard->stages[index]))
            SDL_strlcpy(listing->stages[listing->stage_count++], heard->stages[index], NAME_SIZE);
}

bool call_inquire(Playbill *playbill, Micros now)
{
    Call *call = &playbill->call;
    Setback setback = {.kind = SETBACK_OTHER};
    call->joining = false;
    if (!call->asking)
        call->asking = inquiry_thread_start(call->address, &call->trust, &setback.words);
    InquiryState state = call->asking ? inquiry_thread_state(call->asking) : INQUIRY_FAILED;
    if (state == INQUIRY_BUSY)
        return false;
    const Inquiry *inquiry = call->asking ? inquiry_thread_result(call->asking) : NULL;
    bool listed = state == INQUIRY_ANSWERED && !inquiry_listing(inquiry)->withheld;
    if (listed) {
        take_listing(playbill, inquiry_listing(inquiry));
        call->rtt_ms = inquiry_rtt_ms(inquiry);
    } else if (state == INQUIRY_ANSWERED) {
        setback.kind = SETBACK_NEEDS_PASSWORD;
    } else if (inquiry) {
        setback = *inquiry_setback(inquiry);
    }
    call->answered_at = now;
    call_hang_up(call);
    if (listed)
        return true;
    // The server's page would only fail again.
    if (playbill_page(playbill) == PAGE_SERVER)
        page_turn_back(playbill);
    playbill_set_back(playbill, &setback);
    return false;
}
