import gc


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be scanned by every full collection."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)  # views and saves make many containers, and next to no cycles
