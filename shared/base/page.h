// What a web page does for the game, when the game is built for the browser. client/browser/imports.js
// connects each of these to the page's JavaScript. Call them only where IN_BROWSER is true.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A constant and not a macro, so that every build compiles both sides of a choice, and links only its own.
#ifdef __EMSCRIPTEN__
enum { IN_BROWSER = true };
#else
enum { IN_BROWSER = false };
#endif

// Whether a shipped file, such as "sound/sea.ogg", has arrived. The first call starts its download.
bool page_has_file(const char *name);

// False while another tab has that folder locked.
bool page_lock(const char *folder);
void page_unlock(const char *folder);

// A WebSocket to the server that served the page. Its events wait, in order, until they are taken.
typedef int32_t PageSocket;
enum { PAGE_SOCKET_NOTHING = 0, PAGE_SOCKET_OPENED = -1, PAGE_SOCKET_CLOSED = -2 };

PageSocket page_socket_open(void);
// One of the three above, or the size of the message that it has put in `bytes`.
int32_t page_socket_next(PageSocket socket, uint8_t *bytes, int32_t capacity);
// After PAGE_SOCKET_CLOSED: the number that the server gave, or 0.
int32_t page_socket_close_reason(PageSocket socket);
// How many bytes have yet to leave.
int32_t page_socket_backlog(PageSocket socket);
void page_socket_send(PageSocket socket, const uint8_t *bytes, int32_t size);
// Closes it once the backlog has left. The number is not used again.
void page_socket_close(PageSocket socket, int32_t reason);

// The character on the key at SDL's `scancode`, 0 for a dead key, or `usual` if the page knows no better.
int32_t page_key_symbol(int32_t scancode, int32_t usual);

// False if the browser refuses, as it does unless a key or a click has just asked for it.
bool page_copy(const char *text);
// Puts an invitation link in the address bar, so that a reload returns to its room. "" removes it.
void page_show_link(const char *link);
// Replaces the game with a message.
void page_fail(const char *message);
