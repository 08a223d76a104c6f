"""Work that runs at set times: digests, from setting one up to posting what is new."""
