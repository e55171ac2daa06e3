// Whether downloads from the web port make a server's rooms late. Everything runs on 127.0.0.1.
#include "base/flags.h"
#include "base/json_document.h"
#include "harness/load_generator.h"
#include "harness/net_fixture.h"
#include "harness/process.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// The file is about as large as the browser client's largest.
enum { ROOMS = 20, CONNECTIONS = 16, FILE_BYTES = 2500000 };

typedef struct {
    int port;
    atomic_bool stopping;
    atomic_int whole, failed;
} Downloads;

static bool download(int port)
{
    static const char REQUEST[] = "GET /large.bin HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n\r\n";
    struct sockaddr_in server = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int handle = socket(AF_INET, SOCK_STREAM, 0);
    ssize_t received = 0;
    if (connect(handle, (struct sockaddr *)&server, sizeof server) == 0 &&
        send(handle, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0) {
        char piece[1 << 16];
        for (ssize_t size = 0; (size = read(handle, piece, sizeof piece)) > 0;)
            received += size;
    }
    close(handle);
    return received > FILE_BYTES;
}

static void *keep_downloading(void *argument)
{
    Downloads *downloads = argument;
    while (!downloads->stopping)
        ++*(download(downloads->port) ? &downloads->whole : &downloads->failed);
    return NULL;
}

static void write_site(const Path *folder)
{
    void *zeros = calloc(FILE_BYTES, 1);
    bool written =
        zeros && folder_make(folder->text, &(Error){""}) &&
        file_write(path_format("%s/index.html", folder->text).text, "", 0, &(Error){""}) &&
        file_write(path_format("%s/large.bin", folder->text).text, zeros, FILE_BYTES, &(Error){""});
    assert(written);
    free(zeros);
}

// Returns how many players were playing at the end.
static int32_t play_beside(Downloads *downloads, const Content *content, int32_t seconds)
{
    pthread_t threads[CONNECTIONS];
    for (int i = 0; i < CONNECTIONS; i++) {
        int failure = pthread_create(&threads[i], NULL, keep_downloading, downloads);
        assert(!failure);
    }
    const Playlist *show = &content->playlist;
    Load *load = load_create(&(LoadPlan){downloads->port, ROOMS, content, show->acts, show->act_count});
    load_run(load, SECONDS(seconds));
    int32_t playing = load_totals(load).playing;
    load_destroy(load);
    downloads->stopping = true;
    for (int i = 0; i < CONNECTIONS; i++)
        pthread_join(threads[i], NULL);
    return playing;
}

static bool measure(const Content *content, const Path *scratch, int32_t seconds)
{
    static const char SERVER[] = BIN_DIR "/matinee-server";
    Path site = path_format("%s/site", scratch->text);
    Path report_path = path_format("%s/report.json", scratch->text);
    write_site(&site);
    setenv("PAPER_MATINEE_WEB", site.text, true);
    // In a session of its own, or Linux would give it and the downloaders one share of the cores between
    // them.
    Process server;
    process_start(&server, ARGUMENTS("/usr/bin/setsid", SERVER, "--web", "--bind", "127.0.0.1", "--port", "0",
                                     "--report", report_path.text));
    Downloads downloads = {.port = process_listen_address(&server).port};
    int32_t playing = play_beside(&downloads, content, seconds);
    bool stopped = process_finish(&server, SIGTERM) == 0;

    json_t *report = document_load(report_path.text, &(Error){""});
    printf("In %d s, %d connections fetched a file of %.1f MB %d times, and failed %d times.\n"
           "In %d rooms, with %d players playing, %.0f of %.0f ticks were late.\n",
           seconds, CONNECTIONS, FILE_BYTES / 1e6, downloads.whole, downloads.failed, ROOMS, playing,
           json_number_value(json_object_get(report, "late_ticks")),
           json_number_value(json_object_get(report, "ticks")));
    json_decref(report);
    return stopped && playing == ROOMS * SEAT_COUNT && downloads.whole > 0;
}

int main(int argc, char **argv)
{
    int32_t seconds = 20;
    const Flag flags[] = {{"seconds", "N", "of the downloads", .integer = &seconds, .low = 2, .high = 600}};
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){"download_bench", "Measures rooms beside downloads.", flags, COUNT_OF(flags)},
                     argc, argv, &status))
        return status;
    Content *content = shipped_content();
    Path scratch = scratch_create_home();
    status = measure(content, &scratch, seconds) ? STATUS_OK : STATUS_FAILED;
    scratch_remove(&scratch);
    content_destroy(content);
    return status;
}
