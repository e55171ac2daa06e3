matinee_module(net USES sim Threads::Threads PACKAGES libenet libsodium libzstd)
