// The origins (see peer_address.h) that the operator has banned, and the text that lists them:
//
//     version 1
//     192.0.2.7      # any note
//     2001:db8::/64
#pragma once

#include "base/files.h"
#include "net/peer_address.h"

enum { BAN_LIST_VERSION = 1, BAN_LIST_CAP = 10000, BAN_LIST_BYTES = 4 << 20 };

typedef struct {
    PeerAddress address;
    const char *note; // within the list's text
    size_t note_length;
} BanEntry;

// All zeros is empty.
typedef struct BanList {
    Blob text;
    BanEntry *entries; // sorted, one for each origin
    int32_t count;
} BanList;

// `text` has "\n" line ends. The error is "NAME:LINE: cause", and leaves the list empty.
bool ban_list_parse(BanList *list, const char *name, const char *text, Error *error);
void ban_list_free(BanList *list);
// Takes NULL.
bool ban_list_covers(const BanList *list, PeerAddress address);

// These make `changed` from a list, and keep all its other lines as they were typed. `note` is one line.
bool ban_list_with(const BanList *list, PeerAddress address, const char *note, BanList *changed,
                   Error *error);
bool ban_list_without(const BanList *list, PeerAddress address, BanList *changed, Error *error);
