// Calling on a server: asking what is on, joining a room, and trying again with a password or a new key.
#pragma once

#include "screens/main_menu/page.h"

// What a friend may have sent: an address, a room's name or code, or one after the other.
typedef struct {
    char address[ADDRESS_SIZE], room[DISPLAY_NAME_SIZE];
} Directions;

Directions directions_read(const char *text);

// Joins the room named in the form, or else asks for the server's rooms.
void call_on(MainMenu *main_menu, const char *address);
void call_again(MainMenu *main_menu);
void call_hang_up(ServerChoice *call);
UiText call_address(const MainMenu *main_menu);
// For that room of the server called on.
LaunchOptions call_booking(const MainMenu *main_menu, LaunchOptions launch, const char *room);
// One who would take any seat watches, if both are taken and neither is held for them.
void call_join_room(MainMenu *main_menu, const ListedRoom *room);
// Asks again if no inquiry is under way. True once a new Listing has come; a failure turns the page.
bool call_inquire(MainMenu *main_menu, Micros now);
