import gc


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be scanned by every full collection."""
    gc.collect()
    gc.freeze()
