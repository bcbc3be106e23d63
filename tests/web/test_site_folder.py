"""What a build removes from the folder that it writes."""

from web.site import Site


def test_an_earlier_brotli_file_is_removed_but_not_a_publishers_copy_of_a_pack(tmp_path):
    folder = tmp_path / "web"
    folder.mkdir()
    for name in ("python.0123456789.wasm.br", "python.0123456789.pack.bak"):
        (folder / name).touch()

    Site().write(folder)

    assert [file.name for file in folder.iterdir()] == ["python.0123456789.pack.bak"]
