// The ban file's reader, and the edits that ban and unban make to whatever it accepts.
#include "fuzz_files.h"

#include "dedicated/ban_file.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_prepare(Seeds *seeds)
{
    static const char TYPED[] = "\xEF\xBB\xBF# mine\r\nVersion = 1 ; x\r\n\t192.0.2.7\xC2\xA0# \"Ada\"\r\n\n"
                                "2001:db8::/64\n2001:DB8::1;\n::ffff:10.0.0.1#\n10.0.0.1";
    static const char UTF16[] = "\xFF\xFE:\0:\0\x31\0\n\0#\0\x16\x04";
    seeds_add(seeds, TYPED, sizeof TYPED - 1);
    seeds_add(seeds, UTF16, sizeof UTF16 - 1);
}

// A change affects its own origin, and no other.
static void check_change(const BanList *list, BanChange change)
{
    BanList changed;
    bool made = ban_change_apply(list, change, &changed, &(Error){""});
    bool bans = change.note != NULL;
    assert(made || list->count == BAN_LIST_CAP || list->text.size > BAN_LIST_BYTES / 2);
    if (!made)
        return;
    assert(ban_list_covers(&changed, change.address) == bans);
    assert(changed.count == list->count - ban_list_covers(list, change.address) + bans);
    for (const BanEntry *entry = list->entries; entry < list->entries + list->count; entry++)
        assert(peer_address_same_origin(entry->address, change.address) ||
               ban_list_covers(&changed, entry->address));
    ban_list_free(&changed);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    Path path = fuzz_path("bans.txt");
    fuzz_write(path.text, bytes, size);
    BanList list;
    Error error = {""};
    if (!ban_file_read(path.text, &list, &error)) {
        assert(strstr(error.text, "bans.txt") && list.count == 0);
        return;
    }
    for (const BanEntry *entry = list.entries; entry < list.entries + list.count; entry++)
        assert(entry->note + entry->note_length <= list.text.bytes + list.text.size &&
               !memchr(entry->note, '\n', entry->note_length));
    check_change(&list, (BanChange){peer_address_from_ipv4(ip_loopback()), "note"});
    if (list.count > 0)
        check_change(&list, (BanChange){list.entries[list.count / 2].address, NULL});
    ban_list_free(&list);
}
