return {
  version = "1.5",
  luaversion = "5.1",
  tiledversion = "1.8.2",
  orientation = "orthogonal",
  renderorder = "right-down",
  width = 40,
  height = 20,
  tilewidth = 8,
  tileheight = 8,
  nextlayerid = 6,
  nextobjectid = 34,
  properties = {},
  tilesets = {
    {
      name = "wilderland",
      firstgid = 1,
      tilewidth = 8,
      tileheight = 8,
      spacing = 0,
      margin = 0,
      columns = 15,
      image = "wilderland.png",
      imagewidth = 120,
      imageheight = 8,
      objectalignment = "unspecified",
      tileoffset = {
        x = 0,
        y = 0
      },
      grid = {
        orientation = "orthogonal",
        width = 8,
        height = 8
      },
      properties = {},
      wangsets = {},
      tilecount = 15,
      tiles = {
        {
          id = 0,
          type = "paper",
          properties = {
            ["ink"] = "grey",
            ["text"] = "  "
          }
        },
        {
          id = 1,
          type = "mountain",
          properties = {
            ["ink"] = "white",
            ["text"] = "/\\"
          }
        },
        {
          id = 2,
          type = "hill",
          properties = {
            ["ink"] = "brown",
            ["text"] = "∩ "
          }
        },
        {
          id = 3,
          type = "trees",
          properties = {
            ["ink"] = "lightGreen",
            ["text"] = "♣ "
          }
        },
        {
          id = 4,
          type = "forest",
          properties = {
            ["ink"] = "green",
            ["text"] = "♠♠"
          }
        },
        {
          id = 5,
          type = "river",
          properties = {
            ["ink"] = "lightBlue",
            ["text"] = "≈≈"
          }
        },
        {
          id = 6,
          type = "bend",
          properties = {
            ["ink"] = "lightBlue",
            ["text"] = "≈≈"
          }
        },
        {
          id = 7,
          type = "lake",
          properties = {
            ["ink"] = "lightCyan",
            ["text"] = "≈≈"
          }
        },
        {
          id = 8,
          type = "road",
          properties = {
            ["ink"] = "yellow",
            ["text"] = "··"
          }
        },
        {
          id = 9,
          type = "house",
          properties = {
            ["ink"] = "lightRed",
            ["text"] = "⌂ "
          }
        },
        {
          id = 10,
          type = "burrow",
          properties = {
            ["ink"] = "lightGreen",
            ["text"] = "⌂ "
          }
        },
        {
          id = 11,
          type = "peak",
          properties = {
            ["ink"] = "white",
            ["text"] = " /"
          }
        },
        {
          id = 12,
          type = "foot",
          properties = {
            ["ink"] = "white",
            ["text"] = "/░"
          }
        },
        {
          id = 13,
          type = "edge",
          properties = {
            ["ink"] = "brown",
            ["text"] = "░░"
          }
        },
        {
          id = 14,
          type = "corner",
          properties = {
            ["ink"] = "brown",
            ["text"] = "▒▒"
          }
        }
      }
    }
  },
  layers = {
    {
      type = "tilelayer",
      x = 0,
      y = 0,
      width = 40,
      height = 20,
      id = 1,
      name = "paper",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      encoding = "lua",
      data = {
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
      }
    },
    {
      type = "tilelayer",
      x = 0,
      y = 0,
      width = 40,
      height = 20,
      id = 2,
      name = "land",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      encoding = "lua",
      data = {
        15, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 2147483663,
        536870926, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 0, 0, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 3, 0, 0, 0, 0, 0, 3, 0, 3, 0, 0, 0, 0, 0, 0, 2, 2, 0, 6, 0, 2147483653, 5, 5, 2147483653, 0, 0, 0, 0, 0, 0, 0, 12, 2147483660, 0, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 3, 0, 0, 0, 2, 2, 0, 0, 6, 0, 2147483653, 2147483653, 5, 5, 2147483653, 0, 0, 0, 0, 0, 0, 13, 2147483661, 0, 0, 3, 2684354574,
        536870926, 0, 4, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 2, 2, 2, 0, 0, 6, 0, 5, 2147483653, 2147483653, 5, 5, 2147483653, 0, 0, 0, 0, 0, 6, 0, 0, 3, 0, 2684354574,
        536870926, 0, 0, 0, 0, 3, 0, 0, 6, 0, 0, 4, 0, 0, 0, 2, 2, 2, 0, 4, 0, 6, 0, 0, 5, 2147483653, 2147483653, 5, 5, 2147483653, 0, 0, 0, 0, 6, 0, 0, 0, 0, 2684354574,
        536870926, 0, 3, 0, 0, 0, 0, 0, 6, 0, 0, 0, 4, 0, 0, 2, 2, 2, 0, 0, 0, 6, 0, 0, 5, 5, 2147483653, 2147483653, 5, 5, 2147483653, 0, 0, 0, 6, 0, 4, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 0, 6, 0, 4, 0, 0, 3, 0, 2, 2, 2, 0, 0, 0, 6, 0, 0, 2147483653, 5, 5, 2147483653, 2147483653, 5, 5, 10, 536870918, 8, 8, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 4, 0, 0, 0, 0, 6, 0, 0, 4, 0, 4, 0, 2, 2, 2, 0, 4, 0, 6, 10, 0, 2147483653, 2147483653, 5, 5, 2147483653, 2147483653, 5, 5, 0, 10, 8, 0, 0, 0, 0, 2684354574,
        536870926, 0, 3, 0, 3, 0, 0, 0, 6, 9, 9, 9, 9, 9, 10, 9, 9, 2, 9, 9, 9, 6, 9, 9, 5, 2147483653, 2147483653, 5, 5, 2147483653, 2147483653, 5, 0, 0, 6, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 11, 9, 9, 9, 9, 6, 0, 0, 4, 0, 0, 0, 2, 2, 2, 0, 4, 0, 6, 0, 0, 5, 5, 2147483653, 2147483653, 5, 5, 2147483653, 2147483653, 0, 0, 6, 0, 0, 0, 0, 2684354574,
        536870926, 0, 3, 0, 0, 4, 0, 0, 6, 0, 0, 0, 0, 3, 0, 2, 2, 2, 4, 4, 0, 6, 0, 0, 2147483653, 5, 5, 2147483653, 2147483653, 5, 5, 0, 0, 0, 7, 536870918, 536870918, 536870918, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 0, 6, 0, 3, 0, 0, 0, 0, 2, 2, 2, 0, 4, 0, 6, 0, 0, 0, 2147483653, 5, 5, 2147483653, 2147483653, 5, 0, 0, 0, 0, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 4, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 2, 2, 2, 0, 0, 0, 6, 0, 0, 5, 2147483653, 2147483653, 5, 5, 2147483653, 2147483653, 0, 0, 4, 0, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 0, 7, 536870918, 536870918, 3221225479, 0, 0, 0, 2, 2, 2, 0, 0, 4, 6, 0, 0, 5, 5, 2147483653, 2147483653, 5, 5, 2147483653, 2147483653, 0, 0, 0, 0, 0, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 6, 0, 0, 2, 2, 2, 0, 0, 0, 0, 6, 0, 0, 0, 5, 5, 2147483653, 2147483653, 5, 5, 2147483653, 0, 0, 0, 3, 0, 0, 0, 2684354574,
        536870926, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 2, 2, 2, 0, 4, 0, 0, 6, 0, 0, 0, 2147483653, 5, 5, 2147483653, 2147483653, 5, 0, 0, 4, 0, 0, 3, 0, 0, 2684354574,
        536870926, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 0, 2, 2, 2, 0, 0, 0, 6, 0, 0, 0, 0, 2147483653, 5, 5, 2147483653, 2147483653, 0, 0, 0, 0, 0, 0, 0, 0, 2684354574,
        1073741839, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 1073741838, 3221225487
      }
    },
    {
      type = "objectgroup",
      draworder = "topdown",
      id = 3,
      name = "heroes",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      objects = {
        {
          id = 1,
          name = "bag_end",
          type = "",
          shape = "point",
          x = 28,
          y = 100,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 2,
          name = "trolls",
          type = "",
          shape = "point",
          x = 84,
          y = 68,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 3,
          name = "rivendell",
          type = "",
          shape = "point",
          x = 108,
          y = 100,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 4,
          name = "mountain_pass",
          type = "",
          shape = "point",
          x = 132,
          y = 60,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 5,
          name = "gollam",
          type = "",
          shape = "point",
          x = 132,
          y = 100,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 6,
          name = "eagles",
          type = "",
          shape = "point",
          x = 156,
          y = 100,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 7,
          name = "beorn",
          type = "",
          shape = "point",
          x = 180,
          y = 76,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 8,
          name = "mirkwood",
          type = "",
          shape = "point",
          x = 220,
          y = 92,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 9,
          name = "elvenking",
          type = "",
          shape = "point",
          x = 244,
          y = 68,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 10,
          name = "lake_town",
          type = "",
          shape = "point",
          x = 284,
          y = 84,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 11,
          name = "lonely_mountain",
          type = "",
          shape = "point",
          x = 284,
          y = 52,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        }
      }
    },
    {
      type = "objectgroup",
      draworder = "topdown",
      id = 4,
      name = "labels",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      objects = {
        {
          id = 12,
          name = "bag_end_label",
          type = "",
          shape = "point",
          x = 36,
          y = 76,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 13,
          name = "trolls_label",
          type = "",
          shape = "point",
          x = 76,
          y = 44,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 14,
          name = "rivendell_label",
          type = "",
          shape = "point",
          x = 84,
          y = 124,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 15,
          name = "mountain_pass_label",
          type = "",
          shape = "point",
          x = 132,
          y = 28,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 16,
          name = "gollam_label",
          type = "",
          shape = "point",
          x = 132,
          y = 140,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 17,
          name = "eagles_label",
          type = "",
          shape = "point",
          x = 172,
          y = 124,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 18,
          name = "beorn_label",
          type = "",
          shape = "point",
          x = 180,
          y = 52,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 19,
          name = "mirkwood_label",
          type = "",
          shape = "point",
          x = 236,
          y = 140,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 20,
          name = "elvenking_label",
          type = "",
          shape = "point",
          x = 220,
          y = 36,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 21,
          name = "lake_town_label",
          type = "",
          shape = "point",
          x = 284,
          y = 108,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        },
        {
          id = 22,
          name = "lonely_mountain_label",
          type = "",
          shape = "point",
          x = 268,
          y = 12,
          width = 0,
          height = 0,
          rotation = 0,
          visible = true,
          properties = {}
        }
      }
    }
  }
}
