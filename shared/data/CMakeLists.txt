matinee_module(data USES base PACKAGES expat libsodium libzstd zlib)
target_link_libraries(data PUBLIC m)
