matinee_module(content USES sim m PACKAGES expat libsodium libutf8proc libzstd zlib)
