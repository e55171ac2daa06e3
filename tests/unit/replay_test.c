// Replay files that no recorder wrote.
#include "support/testing.h"

#include "net/bitstream.h"
#include "replay/format.h"
#include "replay/replay.h"

#include <stdlib.h>
#include <zstd.h>

static void a_small_file_cannot_swell_into_millions_of_pages(void **state)
{
    (void)state;
    enum { JOURNAL_SIZE = 9 << 20, CHUNK_START = REPLAY_HEADER_SIZE + REPLAY_WORD_SIZE };
    uint8_t *empty_pages = calloc(1 + JOURNAL_SIZE, 1);
    empty_pages[0] = CHUNK_JOURNAL;
    uint8_t bytes[4096] = REPLAY_MAGIC;
    size_t packed_size =
        ZSTD_compress(bytes + CHUNK_START, sizeof bytes - CHUNK_START, empty_pages, 1 + JOURNAL_SIZE, 1);
    free(empty_pages);
    assert_false(ZSTD_isError(packed_size));
    BitWriter out = writer_on(bytes + REPLAY_MAGIC_SIZE, CHUNK_START - REPLAY_MAGIC_SIZE);
    writer_bits(&out, REPLAY_VERSION, 32);
    writer_bits(&out, (uint32_t)packed_size, 32);

    Error error;
    assert_null(
        replay_parse("small.replay", &(Blob){(char *)bytes, CHUNK_START + packed_size}, NULL, &error));
    assert_says(error.text, "small.replay: is past the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_file_cannot_swell_into_millions_of_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
