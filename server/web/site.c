#include "web/site.h"

#include "base/disk.h"
#include "base/numbers.h"
#include "base/text.h"
#include "base/translation.h"
#include "net/server_key.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_HASH_DIGITS = 8, ETAG_BYTES = 8 };

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".webp", "image/webp"},
        {".ico", "image/x-icon"},
        {".woff2", "font/woff2"},
        {".ttf", "font/ttf"},
        {".otf", "font/otf"},
        {".ogg", "audio/ogg"},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (text_ends_with(name, TYPES[i][0]))
            return TYPES[i][1];
    return "application/octet-stream";
}

// As in "matinee.1a2b3c4d.wasm".
static bool has_hash(const char *name)
{
    for (const char *at = strpbrk(name, ".-"); at; at = strpbrk(at + 1, ".-")) {
        size_t digits = strspn(at + 1, "0123456789abcdef");
        if (digits >= SHORTEST_HASH_DIGITS && (at[1 + digits] == '.' || at[1 + digits] == '-'))
            return true;
    }
    return false;
}

static void make_etag(SiteFile *file)
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    char digits[2 * ETAG_BYTES + 1];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)file->content.bytes, file->content.size, NULL, 0);
    snprintf(file->etag, sizeof file->etag, "\"%s\"",
             sodium_bin2hex(digits, sizeof digits, hash, ETAG_BYTES));
}

typedef struct {
    Site *site;
    size_t top_length; // of the site's folder's path
    int depth;
    bool good;
    Error *error;
} Loading;

static bool add_file(Loading *loading, const char *path)
{
    Site *site = loading->site;
    const char *name = path + loading->top_length;
    if (site->count == SITE_FILE_CAP || strlen(name) >= sizeof site->files[0].name)
        return error_set(loading->error, TR("%s: too many web files, or too long a name"), path);
    SiteFile *file = &site->files[site->count];
    if (!file_read(path, SITE_BYTES_CAP - site->bytes, &file->content, loading->error))
        return false;
    memcpy(file->name, name, strlen(name) + 1);
    file->type = type_of(name);
    file->immutable = has_hash(path_name(name));
    make_etag(file);
    site->bytes += file->content.size;
    site->count++;
    return true;
}

// A symbolic link is left out, so that nothing outside the folder can be published by mistake.
static bool add_entry(const char *path, const char *name, void *context)
{
    (void)name;
    Loading *loading = context;
    DiskKind kind = disk_kind_no_follow(path);
    if (kind == DISK_FILE) {
        loading->good = add_file(loading, path);
    } else if (kind == DISK_FOLDER && loading->depth < SITE_DEPTH_CAP) {
        loading->depth++;
        if (!folder_walk(path, add_entry, loading, loading->error))
            loading->good = false;
        loading->depth--;
    }
    return loading->good;
}

static Path site_folder(void)
{
    const char *chosen = getenv("PAPER_MATINEE_WEB");
    return chosen && chosen[0] ? path_format("%s", chosen) : path_shipped("web");
}

bool site_exists(void)
{
    return disk_kind_no_follow(path_format("%s/index.html", site_folder().text).text) == DISK_FILE;
}

Site *site_load(Error *error)
{
    Path folder = site_folder();
    if (!site_exists()) {
        error_set(error, TR("the browser client is not in %s; build it with ./run web build"), folder.text);
        return NULL;
    }
    crypto_library_init();
    Loading loading = {calloc(1, sizeof(Site)), strlen(folder.text), .good = true, .error = error};
    if (!loading.site)
        error_set(error, TR("out of memory"));
    else if (folder_walk(folder.text, add_entry, &loading, error) && loading.good)
        return loading.site;
    site_destroy(loading.site);
    return NULL;
}

void site_destroy(Site *site)
{
    for (int i = 0; site && i < site->count; i++)
        blob_free(&site->files[i].content);
    free(site);
}

const SiteFile *site_find(const Site *site, const char *name, const char *suffix)
{
    size_t length = strlen(name);
    for (const SiteFile *file = site->files; file < site->files + site->count; file++)
        if (strncmp(file->name, name, length) == 0 && strcmp(file->name + length, suffix) == 0)
            return file;
    return NULL;
}
