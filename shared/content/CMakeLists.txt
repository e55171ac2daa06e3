matinee_module(content USES sim m PACKAGES expat libsodium libzstd zlib)
