// Calling on a server: asking what is on, joining a room, and trying again with a password or a new key.
#pragma once

#include "screens/playbill/page.h"

// What a friend may have sent: an address, a room's name or code, or one after the other.
typedef struct {
    char address[ADDRESS_SIZE], room[LABEL_SIZE];
} Directions;

Directions directions_read(const char *text);

// Joins the room named in the form, or else asks for the server's rooms.
void call_on(Playbill *playbill, const char *address);
void call_again(Playbill *playbill);
void call_hang_up(Call *call);
Phrase call_address(const Playbill *playbill);
// For that room of the server called on.
Booking call_booking(const Playbill *playbill, Booking booking, const char *room);
// One who would take any seat watches, if both are taken and neither is held for them.
void call_join_room(Playbill *playbill, const ListedRoom *room);
// Asks again if no inquiry is under way. True once a new Listing has come; a failure turns the page.
bool call_inquire(Playbill *playbill, Micros now);
